// Runs the checks and every suite, or only those named: `npm test -- unit browser`.
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildIfNeeded } from './build-if-needed.js';
import { findChromium } from './find-chromium.js';
import { installIfNeeded, run } from './processes.js';
import { startPostgres } from './throwaway-postgres.js';

/** Each suite, and the program that it cannot run without. The last two before Chromium's do best on an idle machine. */
const SUITES = {
  checks: null,
  unit: null,
  package: null,
  'api-postgres': 'PostgreSQL',
  'api-embedded': null,
  survival: 'PostgreSQL',
  content: null,
  stories: 'Chromium',
  browser: 'Chromium',
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = asked.filter((suite) => !(suite in SUITES));
if (unknown.length > 0) {
  console.error(`There is no suite ${unknown.join(', ')}. The suites are ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

await installIfNeeded();
await buildIfNeeded();

const scratch = mkdtempSync(join(tmpdir(), 'hisn-results-'));
const usesPostgres = asked.some((suite) => SUITES[suite] === 'PostgreSQL' || suite === 'browser');
const postgres = usesPostgres && !process.env.TEST_DATABASE_URL ? await startPostgres() : null;
process.on('exit', () => {
  postgres?.destroy();
  rmSync(scratch, { recursive: true });
});
process.on('SIGINT', () => process.exit(130));

const env = { TEST_DATABASE_URL: postgres?.url ?? process.env.TEST_DATABASE_URL };
const available = { PostgreSQL: env.TEST_DATABASE_URL, Chromium: findChromium() };
const totals = { passed: 0, failed: 0, skipped: 0 };

async function passes(suite, output) {
  if (suite === 'checks') return (await run('npm', ['run', '--silent', 'check'], {}, output)) === 0;
  const file = join(scratch, `${suite}.json`);
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${file}`];
  const status = await run('npx', ['vitest', 'run', '--project', suite, ...reporters], env, output);
  // A run that ended without its report did not finish, whatever its exit status.
  if (!existsSync(file)) return false;
  const report = JSON.parse(readFileSync(file, 'utf8'));
  totals.passed += report.numPassedTests;
  totals.failed += report.numFailedTests;
  totals.skipped += report.numPendingTests;
  return status === 0;
}

async function outcomeOf(suite, output) {
  const need = SUITES[suite];
  if (need && !available[need]) {
    const isFailure = process.env.CI === 'true';
    return { suite, isFailure, text: `${isFailure ? 'FAILED' : 'skipped'}: ${need} is not installed` };
  }
  const startedAt = Date.now();
  const isFailure = !(await passes(suite, output));
  const seconds = Math.round((Date.now() - startedAt) / 1000);
  return { suite, isFailure, text: `${isFailure ? 'FAILED' : 'passed'} in ${seconds} s` };
}

/** Prints a suite's output in one piece at its end, so that it does not mix with another's. */
async function heldOutcomeOf(suite) {
  const file = join(scratch, `${suite}.log`);
  const output = openSync(file, 'w');
  const outcome = await outcomeOf(suite, output);
  closeSync(output);
  process.stdout.write(readFileSync(file));
  return outcome;
}

const outcomes = [];
async function runInTurn(suites, runOne) {
  for (const suite of suites) outcomes.push(await runOne(suite));
}

// No suite keeps two cores busy from start to end, so the others run beside those in Chromium.
const inChromium = asked.filter((suite) => SUITES[suite] === 'Chromium');
const others = asked.filter((suite) => !inChromium.includes(suite));
await Promise.all([runInTurn(inChromium, others.length > 0 ? heldOutcomeOf : outcomeOf), runInTurn(others, outcomeOf)]);

console.log(`\n${outcomes.map(({ suite, text }) => `${suite.padEnd(14)}${text}`).join('\n')}`);
console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
process.exit(outcomes.some(({ isFailure }) => isFailure) ? 1 : 0);
