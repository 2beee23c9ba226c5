export interface BoxUser {
  /** Without one, the account has no password to sign in with. */
  readonly password?: string;
  /** Groups that do not exist are made. `sudo` may run anything as root. */
  readonly groups?: readonly string[];
}

export interface BoxFile {
  readonly content?: string | Uint8Array;
  /** `user` or `user:group`. Without it, a file under /home/NAME is NAME's, and any other is root's. */
  readonly owner?: string;
  /** In octal, such as `'640'`. Without it, folders and scripts that begin with `#!` have 755, the rest 644. */
  readonly mode?: string;
  /** As `touch -d` takes it, such as `'3 days ago'`. */
  readonly modified?: string;
}

/** What an author writes. It is laid out in the order of these fields. */
export interface BoxScenario {
  readonly hostname?: string;
  /** The account `learner`, with the password `learner`, is always there. */
  readonly users?: Readonly<Record<string, BoxUser>>;
  /** By full path. One that ends in a slash is a folder. */
  readonly files?: Readonly<Record<string, string | Uint8Array | BoxFile>>;
  /** Other hosts on the box's network, 192.0.2.0/24, by name. The box is 192.0.2.10. */
  readonly hosts?: Readonly<Record<string, string>>;
  /** Bash, run as root. It stops at the first command that fails. */
  readonly setup?: string;
  /** Whom the terminal signs in. */
  readonly signIn?: string;
  /** Bash by task id, run as root. The task is done when it exits with 0. */
  readonly checks: Readonly<Record<string, string>>;
}

/** What the browser is given. */
export interface BoxView {
  /** For `ControlLine.make`. */
  readonly layout: string;
  readonly setup: string;
  readonly signIn: string;
  readonly checks: Readonly<Record<string, string>>;
}

/** It travels over a serial line. Anything larger is better made by `setup`. */
const MAX_BOX_LAYOUT = 256 * 1024;

export const shellQuote = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

function named(name: string, kind: string, pattern = /^[a-z_][a-z0-9_.-]{0,30}$/): string {
  if (!pattern.test(name)) throw new Error(`"${name}" cannot be ${kind}.`);
  return name;
}

function call(name: string, ...values: (string | Uint8Array)[]): string {
  const hex = (bytes: Uint8Array): string => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const literals = values.map((value) =>
    typeof value === 'string' ? `'${value.replace(/['\\]/g, '\\$&')}'` : `pack('H*','${hex(value)}')`,
  );
  return `${name}(${literals.join(',')});`;
}

function userCalls(users: NonNullable<BoxScenario['users']>): string[] {
  const entries = Object.entries(users);
  return [
    ...entries.map(([name]) => call('user', named(name, 'a user’s name'))),
    ...entries.flatMap(([name, { groups = [], password }]) => [
      ...groups.map((group) => call('member', name, named(group, 'a group’s name'))),
      ...(password ? [call('password', name, password)] : []),
    ]),
  ];
}

function fileCall([path, { content = '', owner = '', mode }]: readonly [string, BoxFile]): string {
  named(path, 'a path: it must begin with a slash', /^\/[^\0\n]+$/);
  const isOpenedOrRun = path.endsWith('/') || (typeof content === 'string' && content.startsWith('#!'));
  return call(
    'put',
    path,
    owner,
    named(mode ?? (isOpenedOrRun ? '755' : '644'), 'a mode: it is in octal', /^[0-7]{3,4}$/),
    content,
  );
}

function hostLines([name, address]: [string, string]): string[] {
  named(name, 'a host’s name: it has up to 15 letters, digits and hyphens', /^[a-z][a-z0-9-]{0,14}$/);
  named(
    address,
    'a host’s address: it must be in 192.0.2.0/24',
    /^192\.0\.2\.(?!10$)([1-9]\d?|1\d\d|2[0-4]\d|25[0-4])$/,
  );
  return [
    `ip netns add ${name}`,
    `ip -n switch link add name ${name} up master lan type veth peer name eth0 netns ${name}`,
    `ip -n ${name} -batch - <<<$'link set lo up\\nlink set eth0 up\\naddress add ${address}/24 dev eth0'`,
    `printf '%s\\t%s\\n' ${address} ${name} >>/etc/hosts`,
  ];
}

/** Turns a scenario into what lays it out. A mistake in it is an error that names the cause. */
export function viewOfScenario(scenario: BoxScenario): BoxView {
  const { hostname, users = {}, hosts = {}, signIn = 'learner', checks } = scenario;
  const files = Object.entries(scenario.files ?? {}).map(([path, file]): [string, BoxFile] => [
    path,
    typeof file === 'string' || file instanceof Uint8Array ? { content: file } : file,
  ]);
  const layout = [
    ...(hostname ? [call('hostname', named(hostname, 'a host name', /^[a-z][a-z0-9-]{0,62}$/))] : []),
    ...userCalls(users),
    ...files.map(fileCall),
  ].join('\n');
  const setup = [
    ...files.flatMap(([path, { modified }]) =>
      modified ? [`touch -d ${shellQuote(modified)} ${shellQuote(path)}`] : [],
    ),
    ...Object.entries(hosts).flatMap(hostLines),
    scenario.setup ?? '',
  ].join('\n');
  if (layout.length + setup.length > MAX_BOX_LAYOUT) {
    throw new Error(`The scenario is larger than ${MAX_BOX_LAYOUT / 1024} kB. Have its setup make the large files.`);
  }
  // Whatever is in the box is in the browser, so the lab must count as practice, which a `browser` task makes it.
  if (Object.keys(checks).length === 0) throw new Error('A Linux lab needs at least one task in `checks`.');
  for (const id of Object.keys(checks)) named(id, 'a task’s id', /^[a-z0-9-]+$/);
  return { layout, setup, checks, signIn: named(signIn, 'a user’s name') };
}
