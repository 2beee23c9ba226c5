import { challengeGate, Refusal, type Gate, type RefusalCode } from '@hisn/domain';
import type { Caller, Learner } from '../access/caller.ts';
import { isLive } from '../catalog/content.ts';
import type { Ports } from '../ports.ts';
import { challengeKind, type Challenge } from './challenge.ts';
import { issueOf } from './issue.ts';
import type { Issue, LearnerChallenges, ProgressKey } from './ports.ts';

/** A caller at a challenge that they may see. */
export interface ChallengeVisit extends LearnerChallenges {
  readonly caller: Caller;
  readonly challenge: Challenge;
  readonly key: ProgressKey;
  readonly gate: Gate;
  readonly issue: Issue;
}

/** An instructor's own challenge is there for them, and for those to whom they have assigned it. */
export function isVisible(challenge: Challenge, caller: Caller, { holdings }: LearnerChallenges, now: Date): boolean {
  if (challenge.eventOnly) return false;
  const isTheirs = challenge.ownerId === caller.id || holdings.granted.has(challenge.id);
  return isLive(isTheirs ? { ...challenge, ownerId: null } : challenge, now);
}

/** A prerequisite that has been deleted no longer stands in the way. */
export function prerequisitesOf({ catalog }: Ports, challenge: Challenge): Challenge[] {
  return challenge.prerequisites.flatMap((id) => catalog.shelf(challengeKind).find(id) ?? []);
}

export function gateOf(ports: Ports, caller: Caller, challenge: Challenge, own: LearnerChallenges): Gate {
  const { holdings, solved } = own;
  return challengeGate(challenge, {
    tier: caller.tier,
    started: holdings.started.has(challenge.id),
    granted: holdings.granted.has(challenge.id) || challenge.ownerId === caller.id,
    slotsUsed: holdings.slotsUsed,
    prerequisitesMet:
      challenge.prerequisites.length === 0 ||
      solved.has(challenge.id) ||
      prerequisitesOf(ports, challenge).every(({ id }) => solved.has(id)),
  });
}

export async function visitChallenge(ports: Ports, caller: Caller, id: string): Promise<ChallengeVisit> {
  const challenge = ports.catalog.shelf(challengeKind).find(id);
  const own = challenge && (await ports.challengeRecords.of(caller.id, id));
  if (!challenge || !own || !isVisible(challenge, caller, own, ports.clock.now())) {
    throw new Refusal('challenge-not-found');
  }
  const seed = own.progress?.seed ?? ports.secrets.derive('challenge-seed', caller.id, id);
  return {
    ...own,
    caller,
    challenge,
    key: { learnerId: caller.id, challengeId: id },
    gate: gateOf(ports, caller, challenge, own),
    issue: issueOf(ports, challenge, seed),
  };
}

/** Refuses unless the caller may work on the challenge without paying. Doing so may still use a free slot. */
export function refuseUnlessOpen({ gate }: ChallengeVisit): void {
  if (gate.state === 'closed') throw new Refusal(gate.refusal);
  if (gate.state === 'coins') throw new Refusal('challenge-not-unlocked', { cost: gate.cost });
}

export function accountOf(caller: Caller, refusal: RefusalCode): Learner {
  if (caller.kind === 'learner') return caller;
  throw new Refusal(caller.unconfirmed ? 'email-not-confirmed' : refusal);
}
