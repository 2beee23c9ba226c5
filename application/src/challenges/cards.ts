import { localize, type Gate, type Language, type Localized } from '@hisn/domain';
import type { Caller } from '../access/caller.ts';
import type { ChallengeCard } from '../contract/challenges.ts';
import type { Ports } from '../ports.ts';
import { categoryName } from './categories.ts';
import type { Challenge } from './challenge.ts';
import { isPracticeOnly } from './issue.ts';
import type { LearnerChallenges, Tally } from './ports.ts';
import { gateOf } from './visit.ts';

export function cardOf(
  ports: Ports,
  caller: Caller,
  challenge: Challenge,
  own: LearnerChallenges,
  tally: Tally,
): ChallengeCard {
  const { id, difficulty, type, tier, minutes, tags } = challenge;
  const say = (text: Localized): string => localize(text, caller.language);
  const practice = isPracticeOnly(ports, challenge);
  return {
    id,
    title: say(challenge.title),
    summary: say(challenge.summary),
    category: say(categoryName(ports, challenge.category)),
    categoryId: challenge.category,
    difficulty,
    type,
    tier,
    minutes,
    tags,
    practice,
    points: practice ? 0 : challenge.points,
    solved: own.solved.has(id),
    started: own.holdings.started.has(id),
    gate: gateOf(ports, caller, challenge, own),
    solves: tally.solves,
    ratings: tally.ratings,
    rating: tally.rating,
  };
}

const detailOf = (gate: Gate): unknown =>
  gate.state === 'coins' ? gate.cost : gate.state === 'closed' && gate.refusal;
const isSameGate = (a: Gate, b: Gate): boolean => a.state === b.state && detailOf(a) === detailOf(b);

/** `cardOf` for one state of the catalogue. A challenge has few different cards, so callers share them, frozen. */
export function sharedCards(): typeof cardOf {
  const kept = new Map<Challenge, { tally: Tally; cards: { language: Language; card: ChallengeCard }[] }>();
  return (ports, caller, challenge, own, tally) => {
    let ofChallenge = kept.get(challenge);
    if (ofChallenge?.tally !== tally) kept.set(challenge, (ofChallenge = { tally, cards: [] }));
    const [solved, started] = [own.solved.has(challenge.id), own.holdings.started.has(challenge.id)];
    const gate = gateOf(ports, caller, challenge, own);
    for (const { language, card } of ofChallenge.cards) {
      const isAlike = language === caller.language && card.solved === solved && card.started === started;
      if (isAlike && isSameGate(card.gate, gate)) return card;
    }
    const card = Object.freeze(cardOf(ports, caller, challenge, own, tally));
    ofChallenge.cards.push({ language: caller.language, card });
    return card;
  };
}
