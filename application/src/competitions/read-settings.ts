import { COMPETITION_LIMITS, Refusal } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import { challengeKind } from '../challenges/challenge.ts';
import type { GivenCompetition } from '../contract/competition-hosting.ts';
import type { Ports } from '../ports.ts';
import { mayUse, worthOf } from './bank.ts';
import type { Settings, Terms } from './competition.ts';
import { newCode } from './visit.ts';

const DAY_MS = 86_400_000;

function termsFrom(ports: Ports, host: Learner, given: GivenCompetition, old?: Settings): Terms[] {
  return given.challenges.map(({ id, releaseAt, hidden, ...chosen }, index) => {
    const challenge = ports.catalog.shelf(challengeKind).find(id);
    const had = old?.challenges.find((terms) => terms.id === id);
    const usual = had ?? (challenge && mayUse(ports, host, challenge) && { ...challenge, ...worthOf(challenge) });
    if (!usual || given.challenges.findIndex((each) => each.id === id) < index) {
      throw Refusal.ofField('challenges', 'competition-challenge-unusable', { id });
    }
    const { points = usual.points, curve = usual.curve, decay = usual.decay, minimum = usual.minimum } = chosen;
    const { maxAttempts = usual.maxAttempts } = chosen;
    if (curve !== 'static' && minimum > points) {
      throw Refusal.ofField(`challenges.${index}.minimum`, 'competition-minimum-too-high');
    }
    if (releaseAt && releaseAt >= given.endsAt && releaseAt.getTime() !== had?.releaseAt) {
      throw Refusal.ofField(`challenges.${index}.releaseAt`, 'competition-time-outside');
    }
    return { id, points, curve, decay, minimum, maxAttempts, hidden, releaseAt: releaseAt?.getTime() ?? null };
  });
}

/** Times that have not changed are let be, since ending early or importing can leave any. */
export function settingsFrom(ports: Ports, host: Learner, given: GivenCompetition, old?: Settings): Settings {
  const { title, description, isPublic, teamSize, firstBloodBonus, replayable } = given;
  const [startsAt, endsAt, freezesAt] = [
    given.startsAt.getTime(),
    given.endsAt.getTime(),
    given.freezesAt?.getTime() ?? null,
  ];
  const isMoved = startsAt !== old?.startsAt || endsAt !== old.endsAt;
  const { days } = COMPETITION_LIMITS;
  if (isMoved && (endsAt <= startsAt || endsAt - startsAt > days * DAY_MS)) {
    throw Refusal.ofField('endsAt', 'competition-times', { days });
  }
  const isSameFreeze = freezesAt === old?.freezesAt;
  if (freezesAt !== null && (isMoved || !isSameFreeze) && (freezesAt < startsAt || freezesAt > endsAt)) {
    throw Refusal.ofField('freezesAt', 'competition-time-outside');
  }
  return {
    ...{ title, description, isPublic, teamSize, firstBloodBonus, replayable, startsAt, endsAt, freezesAt },
    brackets: [...new Set(given.brackets)],
    challenges: termsFrom(ports, host, given, old),
    inviteCode: old?.inviteCode ?? newCode(ports),
    paused: old?.paused ?? false,
    unfrozen: isSameFreeze && old.unfrozen,
  };
}
