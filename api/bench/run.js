// Runs every benchmark in turn, or those named: `npm run bench -- site-load embedded`.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { buildIfNeeded } from '../../.scripts/build-if-needed.js';
import { installIfNeeded, run } from '../../.scripts/processes.js';

const BENCHMARKS = [
  'site-load',
  'embedded',
  'admin-pages',
  'gradebook',
  'competition',
  'feed-import',
  'web-targets',
  'evidence-labs',
  'landing-page',
  'shell-prompt',
  'linux-box',
];

const asked = process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS;
const unknown = asked.filter((name) => !BENCHMARKS.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown.join(', ')}. They are ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

await installIfNeeded();
await buildIfNeeded();
console.log(`Node ${process.version}, ${availableParallelism()} cores`);
for (const name of asked) {
  console.log(`\n== ${name}`);
  const status = await run(process.execPath, [join(import.meta.dirname, `${name}.js`)]);
  if (status !== 0) process.exitCode = 1;
}
