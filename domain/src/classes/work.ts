import { passesQuiz } from '../learning/index.ts';
import type { AssignmentRules } from './assignment.ts';

/** What one learner has done on one assignment. Moments are milliseconds, since a gradebook holds thousands. */
export interface Work {
  /** From 0 to 1. */
  readonly share: number;
  readonly lastAt: number;
  readonly finishedAt: number | null;
  readonly seconds: number;
  readonly attempts: number;
  /** Wrong tries at what is still not done. */
  readonly failures: number;
  readonly outOfAttempts: boolean;
  readonly hints: number;
  /** Part of it rests on the browser's word. */
  readonly unverified: boolean;
}

export interface ChallengeWork {
  readonly startedAt: number;
  readonly lastAt: number;
  readonly solvedAt: number | null;
  /** This and `hints` are from before the solve. */
  readonly wrong: number;
  readonly hints: number;
}

export interface QuizTry {
  readonly sectionId: string;
  readonly correct: number;
  readonly total: number;
  readonly at: number;
}

export interface StudyWork {
  readonly sections: readonly string[];
  readonly lastAt: number;
  readonly completedAt: number | null;
  readonly seconds: number;
  /** Oldest first. */
  readonly tries: readonly QuizTry[];
}

export interface MarkedSection {
  readonly id: string;
  readonly isQuiz: boolean;
  readonly unverified: boolean;
}

export interface SimulationWork {
  readonly startedAt: number;
  readonly completedAt: number | null;
  /** Each as `<lab>/<task>`. */
  readonly done: readonly string[];
}

const secondsBetween = (from: number, to: number): number => Math.max(0, Math.round((to - from) / 1000));

/** A solve past the attempt limit, which the site allows once the assignment is due, earns nothing. */
export function challengeWork(
  { startedAt, lastAt, solvedAt, wrong, hints }: ChallengeWork,
  { maxAttempts, hintPenalty }: AssignmentRules,
  unverified: boolean,
): Work {
  const outOfAttempts = maxAttempts !== null && wrong >= maxAttempts;
  const isSolved = solvedAt !== null;
  return {
    share: isSolved && !outOfAttempts ? Math.max(0, 1 - (hints * hintPenalty) / 100) : 0,
    lastAt,
    finishedAt: solvedAt,
    seconds: secondsBetween(startedAt, solvedAt ?? lastAt),
    attempts: wrong + Number(isSolved),
    failures: isSolved ? 0 : wrong,
    outOfAttempts,
    hints,
    unverified: unverified && isSolved,
  };
}

/**
 * Tries after the deadline do not improve work that was finished by it. Where answers were held back until then, a
 * late try counts only if it is the first, because each one shows them.
 */
function countedTries(tries: readonly QuizTry[], completedAt: number | null, rules: AssignmentRules): QuizTry[] {
  const due = rules.dueAt?.getTime() ?? Infinity;
  const closesAtDue = rules.holdAnswers || (completedAt !== null && completedAt <= due);
  return tries
    .slice(0, rules.maxAttempts ?? undefined)
    .filter(({ at }, index) => !closesAtDue || at <= due || index === 0);
}

/** Each section weighs the same: a quiz gives its best counted try, and any other is done or not. */
export function moduleWork(study: StudyWork, sections: readonly MarkedSection[], rules: AssignmentRules): Work {
  let [earned, failures, outOfAttempts, unverified] = [0, 0, false, false];
  for (const section of sections) {
    const isDone = study.sections.includes(section.id);
    unverified ||= isDone && section.unverified;
    const tries = section.isQuiz ? study.tries.filter(({ sectionId }) => sectionId === section.id) : null;
    if (!tries?.length) {
      // A section that was added after the module was completed costs nothing.
      earned += Number(isDone || study.completedAt !== null);
      continue;
    }
    earned += Math.max(...countedTries(tries, study.completedAt, rules).map(({ correct, total }) => correct / total));
    if (tries.some(({ correct, total }) => passesQuiz(correct, total))) continue;
    failures += tries.length;
    outOfAttempts ||= tries.length >= (rules.maxAttempts ?? Infinity);
  }
  const { lastAt, completedAt: finishedAt, seconds, tries } = study;
  const share = sections.length > 0 ? earned / sections.length : Number(finishedAt !== null);
  return { share, lastAt, finishedAt, seconds, attempts: tries.length, failures, outOfAttempts, hints: 0, unverified };
}

/** A path's modules weigh the same. Null stands for one that is not started. */
export function combinedWork(parts: readonly (Work | null)[]): Work | null {
  const begun = parts.filter((part) => part !== null);
  if (parts.length === 1 || begun.length === 0) return begun[0] ?? null;
  const sum = (of: (work: Work) => number): number => begun.reduce((total, work) => total + of(work), 0);
  const finishes = begun.flatMap(({ finishedAt }) => finishedAt ?? []);
  return {
    share: sum(({ share }) => share) / parts.length,
    lastAt: Math.max(...begun.map(({ lastAt }) => lastAt)),
    finishedAt: finishes.length === parts.length ? Math.max(...finishes) : null,
    seconds: sum(({ seconds }) => seconds),
    attempts: sum(({ attempts }) => attempts),
    failures: sum(({ failures }) => failures),
    outOfAttempts: begun.some(({ outOfAttempts }) => outOfAttempts),
    hints: 0,
    unverified: begun.some(({ unverified }) => unverified),
  };
}

export function simulationWork(run: SimulationWork, tasks: readonly string[], unverified: boolean): Work {
  const { startedAt, completedAt, done } = run;
  const share =
    completedAt === null ? tasks.filter((task) => done.includes(task)).length / Math.max(1, tasks.length) : 1;
  const lastAt = completedAt ?? startedAt;
  const counts = { attempts: 0, failures: 0, outOfAttempts: false, hints: 0 };
  const seconds = secondsBetween(startedAt, lastAt);
  return { ...counts, share, lastAt, finishedAt: completedAt, seconds, unverified: unverified && share > 0 };
}
