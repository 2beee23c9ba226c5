import type { AddedCommand } from './interpreter.ts';

/** The interpreter takes a one-character FS for a pattern. This runs after the program's own BEGIN, so it sees every way to set one. */
const LITERAL_SEPARATOR = String.raw`
BEGIN { if (length(FS) == 1 && index("|.^$", FS)) escaped_FS = FS = "\\" FS }
function plain_FS() { return FS == escaped_FS ? substr(FS, 2) : FS }`;

/** A string, a pattern or a comment, which is left alone, or a read of FS, which must not show its backslash. */
const SEPARATOR_READ = /"(?:[^"\\]|\\.)*"|(?<![\w)\]"][ \t]*)\/(?:[^/\\\n]|\\.)*\/|#.*|\b(FS)\b(?!\s*=(?!=))/g;

function rewordAwk(args: string[]): string[] {
  const at = args.findIndex((arg, index) => !arg.startsWith('-') && !/^-[Fv]$/.test(args[index - 1] ?? ''));
  if (at < 0) return args;
  // `-v` cannot set a built-in variable, so the value goes by another name.
  let settings = '';
  const options = args.slice(0, at).map((arg) => {
    const [, name] = /^(FS|OFS|ORS)=/.exec(arg) ?? [];
    if (name) settings += `BEGIN { ${name} = given_${name} } `;
    return name ? `given_${arg}` : arg;
  });
  const program = args[at]?.replace(SEPARATOR_READ, (whole, read?: string) => (read ? 'plain_FS()' : whole));
  return [...options, `${settings}${program}${LITERAL_SEPARATOR}`, ...args.slice(at + 1)];
}

/** A string, which is left alone, or a variable that is indexed by a field: `$owners[.host]`. */
const LOOKUP = /"(?:[^"\\]|\\.)*"|(\$\w+(?:\.\w+|\[\d+\])*)\[\s*((?:\.\w+)+|\.)\s*\]/g;

/** The interpreter reads a lookup's key from the variable, not from the input, and so gives null. */
function rewordJq(args: string[]): string[] {
  const bindKey = (whole: string, table?: string, key?: string): string =>
    table ? `(${key} as $lookup_key | ${table}[$lookup_key])` : whole;
  const isValue = (index: number): boolean => args[index - 2] === '--arg';
  return args.map((arg, index) => (isValue(index) ? arg : arg.replace(LOOKUP, bindKey)));
}

const mended = (name: string, reword: (args: string[]) => string[]): AddedCommand => ({
  name,
  async execute(args, { origCommand }) {
    if (!origCommand) throw new Error(`The interpreter has no ${name}.`);
    return origCommand(reword(args));
  },
});

/** The interpreter's own commands, with their arguments reworded where it would get a common idiom wrong. */
export const MENDED_COMMANDS: readonly AddedCommand[] = [mended('awk', rewordAwk), mended('jq', rewordJq)];
