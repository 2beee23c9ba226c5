import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

/** Runs a program at the repository's root, and resolves to its exit status. `output` is a descriptor to print to. */
export async function run(command, args, env = {}, output = 'inherit') {
  // On Windows, npm and npx are batch files.
  const shell = process.platform === 'win32' && command !== process.execPath;
  const stdio = ['inherit', output, output];
  const child = spawn(command, args, { cwd: ROOT, stdio, shell, env: { ...process.env, ...env } });
  const [status] = await once(child, 'exit');
  return status ?? 1;
}

export async function runOrExit(command, args, env) {
  const status = await run(command, args, env);
  if (status !== 0) process.exit(status);
}

export const modifiedAt = (path) => (existsSync(join(ROOT, path)) ? statSync(join(ROOT, path)).mtimeMs : 0);

/** Installs the packages, unless they are newer than the lock file. The build needs the development ones too. */
export async function installIfNeeded() {
  const isCurrent = modifiedAt('node_modules/.package-lock.json') >= modifiedAt('package-lock.json');
  if (isCurrent && existsSync(join(ROOT, 'node_modules/vite'))) return;
  console.error('Installing packages…');
  await runOrExit('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']);
}
