import { attemptsLeft, challengeSolved, Refusal, stricterLimit, WRONG_ANSWER_PACE } from '@hisn/domain';
import type { Caller } from '../access/caller.ts';
import type { Input, Result } from '../contract/endpoints.ts';
import type { Ports } from '../ports.ts';
import { isPracticeOnly } from './issue.ts';
import { judgeAnswer } from './judge.ts';
import type { ChallengeProgress } from './ports.ts';
import { takeSlotIfNeeded } from './start-challenge.ts';
import { accountOf, refuseUnlessOpen, visitChallenge } from './visit.ts';

type Route = 'POST /api/challenges/{id}/attempts';

function refuseIfOver(progress: ChallengeProgress | null, maxAttempts: number | null): void {
  if (progress?.solved && !progress.replaying) throw new Refusal('challenge-already-solved');
  if (attemptsLeft(maxAttempts, progress?.wrongAttempts ?? 0) === 0) throw new Refusal('no-attempts-left');
}

export const submitAnswer =
  (ports: Ports) =>
  async (caller: Caller, { id, answer }: Input<Route>): Promise<Result<Route>> => {
    const { challengeRecords, rewards } = ports;
    const visit = await visitChallenge(ports, caller, id);
    const { challenge, progress, key, issue } = visit;
    const maxAttempts = progress?.solved ? null : stricterLimit(challenge.maxAttempts, visit.terms.maxAttempts);
    refuseUnlessOpen(visit);
    // A guest could start afresh by clearing a cookie.
    if (maxAttempts !== null) accountOf(caller, 'log-in-to-attempt');
    refuseIfOver(progress, maxAttempts);

    const { partsRight, ...judged } = judgeAnswer(ports, challenge, issue, answer, progress?.found);
    await takeSlotIfNeeded(ports, visit);

    const { outcome } = judged;
    const paysNow = outcome === 'correct' && !progress?.solved;

    async function record(): Promise<Result<Route> | null> {
      const recorded = await challengeRecords.attempt({ ...key, ...judged, seed: issue.seed, maxAttempts });
      if (!recorded) return null;
      const left = attemptsLeft(maxAttempts, recorded.wrongAttempts);
      const verdict = { correct: outcome === 'correct', outcome, partsRight, attemptsLeft: left, earned: null };
      if (!paysNow) return verdict;
      const worth = isPracticeOnly(ports, challenge) ? { ...challenge, points: 0, coinReward: 0 } : challenge;
      const manner = { firstAttempt: recorded.wrongAttempts === 0, usedHints: Boolean(progress?.hints.length) };
      return { ...verdict, earned: await rewards.grant(caller, challengeSolved(worth, manner)) };
    }

    const recordAndPay = (): ReturnType<typeof record> =>
      caller.kind === 'learner' ? ports.atomicallyWithOthers(caller.id, record) : ports.atomically(record);
    const verdict = await (paysNow ? recordAndPay() : record());
    if (verdict) return verdict;
    refuseIfOver((await challengeRecords.of(caller.id, id)).progress, maxAttempts);
    throw new Refusal('too-many-requests', { retryAfter: WRONG_ANSWER_PACE.windowSeconds });
  };
