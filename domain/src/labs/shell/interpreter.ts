/** The part of a bash interpreter over an in-memory file system that a shell lab uses. */
export interface Interpreter {
  readonly fs: MemoryFiles;
  exec(
    line: string,
    options: { cwd: string; env: Record<string, string>; replaceEnv: boolean; rawScript: boolean },
  ): Promise<CommandOutput & { env: Record<string, string> }>;
  /** Parses without running, and throws on bad syntax. */
  transform(line: string): unknown;
}

export interface CommandOutput {
  stdout: string;
  stderr: string;
  exitCode: number;
}

export interface MemoryFiles {
  getAllPaths(): string[];
  resolvePath(base: string, path: string): string;
  stat(path: string): Promise<{ isDirectory: boolean }>;
  lstat(path: string): Promise<{ isDirectory: boolean; isSymbolicLink: boolean; mode: number; mtime: Date }>;
  readdir(path: string): Promise<string[]>;
  readFile(path: string): Promise<string>;
  readFileBuffer(path: string): Promise<Uint8Array>;
  readlink(path: string): Promise<string>;
  writeFile(path: string, content: Uint8Array): Promise<void>;
  mkdir(path: string, options: { recursive: true }): Promise<void>;
  symlink(target: string, path: string): Promise<void>;
  chmod(path: string, mode: number): Promise<void>;
  utimes(path: string, accessed: Date, modified: Date): Promise<void>;
  rm(path: string, options: { recursive: true; force: true }): Promise<void>;
}

export interface AddedCommand {
  name: string;
  execute(args: string[], context: CommandContext): Promise<CommandOutput>;
}

interface CommandContext {
  fs: MemoryFiles;
  cwd: string;
  /** One character for each byte. */
  stdin: unknown;
  /** The interpreter's own command of the same name, if it has one. */
  origCommand?: (args: string[]) => Promise<CommandOutput>;
}

export type CreateInterpreter = (options: {
  customCommands: AddedCommand[];
  executionLimits: typeof SHELL_LIMITS;
}) => Interpreter;

const MB = 2 ** 20;

export const SHELL_LIMITS = {
  maxStringLength: 16 * MB,
  maxOutputSize: 16 * MB,
  maxLiveBytes: 128 * MB,
  maxFileSystemBytes: 64 * MB,
  maxArchiveBytes: 32 * MB,
};
