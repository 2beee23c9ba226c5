import {
  askQuestion,
  attemptsLeft,
  challengeCoins,
  flagsFound,
  hintCost,
  localize,
  Refusal,
  reviewAnswer,
  slotsLeft,
  stricterLimit,
  type Localized,
} from '@hisn/domain';
import type { Caller } from '../access/caller.ts';
import type { ChallengeDetail } from '../contract/challenges.ts';
import type { Ports } from '../ports.ts';
import { cardOf } from './cards.ts';
import { flagRulesOf, hasPersonalFlag } from './issue.ts';
import { waitsForEarlier } from './unlock-hint.ts';
import { isVisible, prerequisitesOf, visitChallenge, type ChallengeVisit } from './visit.ts';

type Workings = Pick<ChallengeDetail, 'connectionInfo' | 'lab' | 'questions' | 'reviews' | 'writeUp' | 'flags'>;

const WITHHELD: Workings = { connectionInfo: '', lab: null, questions: [], reviews: [], writeUp: null, flags: null };

const CLOSED: Localized = {
  en: 'This challenge is in a running competition. Its write-up opens again when that ends.',
  ar: 'هذا التحدّي ضمن مسابقة جارية، وسيُفتح شرح حلّه عند انتهائها.',
};

/** What only someone who may work on the challenge sees, and what only someone who solved it does. */
function workingsOf(
  { flagPatterns }: Ports,
  { caller: { language }, challenge, progress, issue, terms }: ChallengeVisit,
): Workings {
  const { connectionInfo, lab, questions } = challenge;
  const { flags, logic } = flagRulesOf(challenge, issue);
  const review = (question: (typeof questions)[number]): Workings['reviews'][number] =>
    reviewAnswer({ question, correct: true, given: [] }, issue.seed, language);
  const showsAnswers = progress?.solved && terms.heldUntil === null;
  return {
    connectionInfo,
    lab,
    questions: questions.map((question) => askQuestion(question, issue.seed, language)),
    reviews: showsAnswers ? questions.map(review) : [],
    writeUp: showsAnswers ? localize(challenge.writeUp, language) || null : null,
    flags:
      logic === 'all' && flags.length > 1
        ? { needed: flags.length, found: flagsFound(flags, progress?.found ?? [], flagPatterns.matches) }
        : null,
  };
}

export const describeChallenge =
  (ports: Ports) =>
  async (caller: Caller, { id }: { id: string }): Promise<ChallengeDetail> => {
    const visit = await visitChallenge(ports, caller, id);
    const { challenge, gate, progress, solved, holdings, terms } = visit;
    const maxAttempts = stricterLimit(challenge.maxAttempts, terms.maxAttempts);
    const refusal = gate.state === 'closed' ? gate.refusal : null;
    const isReadable = refusal === null || refusal === 'challenge-quota-reached';
    if (!isReadable && refusal !== 'prerequisites-not-met') throw new Refusal(refusal);

    const say = (text: Localized): string => localize(text, caller.language);
    const card = cardOf(ports, caller, challenge, visit, await ports.challengeTallies.of(id));
    const owns = (hintId: string): boolean => gate.state === 'open' && (progress?.hints.includes(hintId) ?? false);
    const isInEvent = progress?.solved === true && (await ports.competitions.challengesOf('running')).has(id);
    return {
      ...card,
      ...(gate.state === 'open' ? workingsOf(ports, visit) : WITHHELD),
      ...(isInEvent && { reviews: [], writeUp: CLOSED[caller.language] }),
      description: isReadable ? say(challenge.description) : '',
      author: challenge.author,
      coins: card.practice ? 0 : challengeCoins(challenge),
      personal: hasPersonalFlag(challenge),
      replaying: progress?.replaying ?? false,
      ownRating: progress?.rating ?? null,
      attemptsLeft: progress?.solved ? null : attemptsLeft(maxAttempts, progress?.wrongAttempts ?? 0),
      heldUntil: terms.heldUntil,
      slotsLeft: slotsLeft('challenge', caller.tier, holdings.slotsUsed),
      files: isReadable ? challenge.files : [],
      hints: (isReadable ? challenge.hints : []).map((hint) => ({
        id: hint.id,
        title: say(hint.title),
        cost: hintCost(hint, caller.tier),
        waits: !owns(hint.id) && waitsForEarlier(visit, hint),
        content: owns(hint.id) ? say(hint.content) : undefined,
      })),
      prerequisites: prerequisitesOf(ports, challenge).map((before) => ({
        id: before.id,
        title: isVisible(before, caller, visit, ports.clock.now()) ? say(before.title) : null,
        solved: solved.has(before.id),
      })),
    };
  };
