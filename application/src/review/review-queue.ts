import {
  addDays,
  dayIn,
  startOfDay,
  todaysReview,
  type LearningPreferences,
  type Localized,
  type Question,
} from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import { accessTo } from '../access/start-item.ts';
import { quizQuestions, showsKeyTo } from '../assessments/pools.ts';
import { heldModules } from '../classes/module-terms.ts';
import { gateOf, isShownTo } from '../learning/curriculum.ts';
import { MODULES } from '../learning/documents.ts';
import type { Study } from '../learning/ports.ts';
import type { Ports } from '../ports.ts';
import { QUESTION_BANKS } from '../questions/question-bank.ts';
import type { ReviewCard } from './ports.ts';

type Source = { readonly title: Localized; readonly questions: readonly Question[] };

export interface QueuedCard extends ReviewCard {
  readonly question: Question;
  readonly from: Localized;
}

export interface ReviewQueue {
  readonly today: QueuedCard[];
  readonly doneToday: number;
  readonly scheduled: number;
  readonly nextAt: Date | null;
}

/** A review shows the key, so it takes only from what the learner may still open. */
function openSource(
  ports: Ports,
  learner: Learner,
  study: Study,
  { sourceKind, sourceId }: ReviewCard,
): Source | undefined {
  if (sourceKind === QUESTION_BANKS.name) {
    return showsKeyTo(learner, sourceId) ? ports.catalog.shelf(QUESTION_BANKS).findLive(sourceId) : undefined;
  }
  const module = sourceKind === MODULES.name ? ports.catalog.shelf(MODULES).find(sourceId) : undefined;
  if (!module || !isShownTo(ports, learner, study, module)) return undefined;
  const { open } = accessTo(learner, gateOf(module), study.holdings);
  return open ? { title: module.title, questions: quizQuestions(module) } : undefined;
}

export async function reviewQueue(ports: Ports, learner: Learner, study: Study): Promise<ReviewQueue> {
  const [all, preferences] = await Promise.all([
    ports.reviewCards.of(learner.id),
    ports.learningPreferences.of(learner.id),
  ]);
  return queueOf(ports, learner, study, all, preferences);
}

export async function queueOf(
  ports: Ports,
  learner: Learner,
  study: Study,
  all: readonly ReviewCard[],
  { pace }: LearningPreferences,
): Promise<ReviewQueue> {
  if (all.length === 0) return { today: [], doneToday: 0, scheduled: 0, nextAt: null };
  const held = await heldModules(ports, learner, study.holdings);
  const met = all.filter(({ sourceKind, sourceId }) => sourceKind !== MODULES.name || !held.has(sourceId));
  const sources = new Map<string, Source | undefined>();
  const cards = met.flatMap((card) => {
    const key = `${card.sourceKind}/${card.sourceId}`;
    if (!sources.has(key)) sources.set(key, openSource(ports, learner, study, card));
    const source = sources.get(key);
    const question = source?.questions.find(({ id }) => id === card.questionId);
    return source && question ? [{ ...card, question, from: source.title }] : [];
  });

  const day = dayIn(learner.timeZone, ports.clock.now());
  const [morning, midnight] = [startOfDay(learner.timeZone, day), startOfDay(learner.timeZone, addDays(day, 1))];
  const isDone = ({ reviewedAt }: ReviewCard): boolean => reviewedAt !== null && reviewedAt >= morning;
  const doneToday = met.filter(isDone).length;
  const today = todaysReview(
    cards.filter((card) => card.dueAt < midnight && !isDone(card)),
    doneToday,
    pace,
  );
  const soonest = cards.reduce((first, { dueAt }) => Math.min(first, dueAt.getTime()), Infinity);
  const nextAt = today.length > 0 || cards.length === 0 ? null : new Date(Math.max(soonest, midnight.getTime()));
  return { today, doneToday, nextAt, scheduled: cards.length };
}
