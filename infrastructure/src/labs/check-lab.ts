import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { BundledItem, FileProblem } from '@hisn/application/catalog/content.ts';
import { personalFlag } from '@hisn/application/challenges/issue.ts';
import type { LabDocument } from '@hisn/application/labs/lab.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import type { SolutionResult } from './check-solutions.ts';
import { isEngineInstalled, LAB_ENGINES } from './engines.ts';
import { LAB_SCRIPT } from './lab-script.ts';

const CHECK_LIMITS = { timeMs: 60_000, memoryMb: 1024 };

export interface LabCheck {
  /** The reference solution finished every task, and the wrong one did not. */
  readonly solved: boolean;
  /** The flag that the reference solution returned. */
  readonly found: string | null;
  readonly problems: FileProblem[];
}

export interface LabCheckOptions {
  readonly workers: WorkerPool;
  readonly dataDir: string;
  /** A holder's own seed and flag. */
  readonly seed?: string;
  readonly flag?: string;
}

function explain({ undone, rejected }: SolutionResult): string {
  const tasks = undone.map((id) => (id in rejected ? `${id} (it answered "${rejected[id]?.slice(0, 80)}")` : id));
  return `The reference solution left undone: ${tasks.join(', ')}.`;
}

/** The line of the script at which an error arose, where its stack has one. */
function lineOf(error: Error, file: string): { line?: number } {
  const [, line] = /^:(\d+)/.exec(error.stack?.split(file)[1] ?? '') ?? [];
  return line ? { line: Number(line) } : {};
}

/** Runs a lab's reference and wrong solutions. An engine that is not installed is a warning, and nothing is solved. */
export async function checkLab(item: BundledItem<LabDocument>, options: LabCheckOptions): Promise<LabCheck> {
  const { id, folder, document } = item;
  const { workers, dataDir, seed = createHash('sha256').update(id).digest('hex') } = options;
  const { engine } = document;
  const source = { folder, engine, seed, flag: options.flag ?? personalFlag(seed) };
  const file = join(folder, LAB_SCRIPT);
  const failed = (message: string, more: Partial<FileProblem> = {}): LabCheck => ({
    solved: false,
    found: null,
    problems: [{ severity: 'error', file, message, ...more }],
  });
  if (!(await isEngineInstalled(engine, dataDir))) {
    return failed(`The ${engine} engine is not installed, so the solutions were not run.`, { severity: 'warning' });
  }

  const limits = { ...CHECK_LIMITS, ...LAB_ENGINES[engine]?.checkLimits, owner: folder };
  let solution: 'solve' | 'wrong' = 'solve';
  try {
    const reference = await workers.run('labs.check', { source, document, dataDir, solution }, limits);
    if (reference.undone.length > 0) return failed(explain(reference));
    solution = 'wrong';
    const wrong = await workers.run('labs.check', { source, document, dataDir, solution }, limits);
    if (wrong.undone.length === 0) return failed('The wrong solution finished every task.');
    return { solved: true, found: reference.found, problems: [] };
  } catch (error) {
    const which = solution === 'solve' ? 'reference' : 'wrong';
    return failed(`The ${which} solution could not run. ${(error as Error).message}`, lineOf(error as Error, file));
  }
}
