import { addedCommands, SHELL_SCRIPTS } from './added-commands.ts';
import { SHELL_LIMITS, type CommandOutput, type CreateInterpreter, type Interpreter } from './interpreter.ts';
import { MENDED_COMMANDS } from './mended-commands.ts';
import { applyChanges, changesSince, listFiles, type ShellChanges, type ShellListing } from './shell-files.ts';
import { SHELL_HOME, shellGoalsMet, type ShellView } from './shell-scenario.ts';

/** All that is needed to carry on after a reload, or after a command had to be killed. */
export interface ShellWork {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly history: readonly string[];
  readonly changes: ShellChanges;
}

export interface ShellOutcome extends CommandOutput {
  readonly goals: string[];
  readonly work: ShellWork;
  /** Files that are too large to be part of `work`. */
  readonly unkept: string[];
}

const KEPT = { lines: 200, lineLength: 1000, valueLength: 4000 };
const BUILT_INS = ['cd', 'export', 'for', 'if', 'read', 'source', 'test', 'type', 'unset', 'while'];

/** One learner's shell. The browser and the reference solutions run the same one. */
export class ShellSession {
  private readonly bash: Interpreter;
  private original: ShellListing = new Map();
  private status = 0;

  private constructor(
    create: CreateInterpreter,
    private readonly view: ShellView,
    private place: Omit<ShellWork, 'changes'>,
  ) {
    const customCommands = [...addedCommands(view.hostname, () => this.place.history), ...MENDED_COMMANDS];
    this.bash = create({ customCommands, executionLimits: SHELL_LIMITS });
  }

  static async open(create: CreateInterpreter, view: ShellView, work?: ShellWork): Promise<ShellSession> {
    const env = { HOME: SHELL_HOME, USER: 'user', PATH: '/usr/bin:/bin', HOSTNAME: view.hostname, ...view.env };
    const session = new ShellSession(create, view, work ?? { cwd: view.cwd, env, history: [] });
    const { fs } = session.bash;
    const scripts = Object.entries(SHELL_SCRIPTS).map(([name, bytes]) => [`/usr/bin/${name}`, { bytes, mode: 0o755 }]);
    await applyChanges(fs, { ...Object.fromEntries(scripts), [view.cwd]: {}, ...view.entries });
    session.original = await listFiles(fs);
    await applyChanges(fs, work?.changes ?? {});
    return session;
  }

  /** Whether more lines must be typed first, as after an open quote or `do`. */
  needsMore(text: string): boolean {
    if (/(?<!\\)(\\|\||&&)$/.test(text.trimEnd())) return true;
    try {
      this.bash.transform(text);
      return false;
    } catch (error) {
      return /\bEOF\b|unterminated/.test(String(error)) || /\b(then|else)\s*$/.test(text);
    }
  }

  async run(line: string): Promise<ShellOutcome> {
    const history = [...this.place.history, line.slice(0, KEPT.lineLength)].slice(-KEPT.lines);
    this.place = { ...this.place, history };
    const { stdout, exitCode, env, ...rest } = await this.execute(line);
    // Advice that is meant for whoever embeds the interpreter.
    const stderr = rest.stderr.replace(/, increase executionLimits\.\w+/g, '');
    const { '?': _status, ...variables } = env;
    const cwd = env.PWD ?? this.place.cwd;
    this.place = { cwd, history, env: variables };
    this.status = exitCode;

    const goals = shellGoalsMet(this.view.goals, { line, stdout, exitCode, cwd, texts: await this.readGoalFiles() });
    const { changes, unkept } = changesSince(this.original, await listFiles(this.bash.fs));
    const small = Object.entries(variables).filter(([, value]) => value.length <= KEPT.valueLength);
    return { stdout, stderr, exitCode, goals, unkept, work: { cwd, history, changes, env: Object.fromEntries(small) } };
  }

  /** The commands or paths that start with `word`. A folder ends in a slash. */
  async complete(word: string, isCommand: boolean): Promise<string[]> {
    const { fs } = this.bash;
    const namesIn = (folder: string): Promise<string[]> => fs.readdir(folder).catch(() => []);
    if (isCommand && !word.includes('/')) {
      const commands = new Set([...BUILT_INS, ...(await namesIn('/bin')), ...(await namesIn('/usr/bin'))]);
      return [...commands].filter((name) => name.startsWith(word)).sort();
    }
    const typedFolder = word.slice(0, word.lastIndexOf('/') + 1);
    const start = word.slice(typedFolder.length);
    const folder = fs.resolvePath(this.place.cwd, typedFolder.replace(/^~/, SHELL_HOME) || '.');
    const names = (await namesIn(folder)).filter((name) => (start ? name.startsWith(start) : !name.startsWith('.')));
    return Promise.all(
      names.sort().map(async (name) => {
        const stats = await fs.stat(fs.resolvePath(folder, name)).catch(() => null);
        return `${typedFolder}${name}${stats?.isDirectory ? '/' : ''}`;
      }),
    );
  }

  /** The interpreter starts afresh for each line, so the variables, aliases and `$?` are handed back to it. */
  private async execute(line: string): ReturnType<Interpreter['exec']> {
    const { cwd, env } = this.place;
    const script = `shopt -s expand_aliases; (exit ${this.status}); ${line}`;
    try {
      return await this.bash.exec(script, { cwd, env: { ...env }, replaceEnv: false, rawScript: true });
    } catch (error) {
      return { stdout: '', stderr: `bash: ${(error as Error).message}\n`, exitCode: 1, env };
    }
  }

  private async readGoalFiles(): Promise<Record<string, string | undefined>> {
    const { fs } = this.bash;
    const texts: Record<string, string | undefined> = {};
    for (const path of Object.values(this.view.goals).flatMap(({ files = {} }) => Object.keys(files))) {
      const stats = await fs.stat(path).catch(() => null);
      if (stats) texts[path] = stats.isDirectory ? '' : await fs.readFile(path);
    }
    return texts;
  }
}
