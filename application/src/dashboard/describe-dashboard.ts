import { bucketStarts, dayIn, goalSecondsOn, startOfWeek, weekdayOf } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import type { ActivityBucket, Home, ProgressSummary } from '../contract/dashboard.ts';
import type { Input } from '../contract/endpoints.ts';
import type { ModuleCard } from '../contract/learning.ts';
import { moduleCard, pathCard } from '../learning/cards.ts';
import { isShownTo, livePaths } from '../learning/curriculum.ts';
import { MODULES } from '../learning/documents.ts';
import type { Study } from '../learning/ports.ts';
import type { Ports } from '../ports.ts';
import { queueOf } from '../review/review-queue.ts';
import { siteSettings } from '../settings/site-settings.ts';

/** Someone who has finished this many things has found their way, whichever first steps they passed over. */
const SETTLED_IN_AFTER = 3;

/** The unfinished module that was open last. */
function moduleToResume(ports: Ports, learner: Learner, study: Study): ModuleCard | null {
  const unfinished = [...study.modules].filter(([, { completed }]) => !completed);
  unfinished.sort(([, a], [, b]) => Date.parse(b.lastAccessedAt) - Date.parse(a.lastAccessedAt));
  for (const [id] of unfinished) {
    const module = ports.catalog.shelf(MODULES).find(id);
    const card = module && isShownTo(ports, learner, study, module) && moduleCard(ports, learner, study, module);
    if (card && card.lock === null) return card;
  }
  return null;
}

export const describeHome =
  (ports: Ports) =>
  async (learner: Learner): Promise<Home> => {
    const { id, timeZone } = learner;
    const day = dayIn(timeZone, ports.clock.now());
    const [study, { buckets: week, placed, challengesSolved }, preferences, cards] = await Promise.all([
      ports.studies.of(id),
      ports.activity.week(id, timeZone, startOfWeek(day)),
      ports.learningPreferences.of(id),
      ports.reviewCards.of(id),
    ]);
    const { today: due, doneToday, scheduled } = await queueOf(ports, learner, study, cards, preferences);

    const completed = [...study.modules.values()].filter((record) => record.completed).length;
    const steps = { placement: placed, module: completed > 0, challenge: challengesSolved > 0 };
    const isSettledIn = Number(placed) + completed + challengesSolved >= SETTLED_IN_AFTER;
    const goalSeconds = goalSecondsOn(day, preferences, ports.settings.get(siteSettings).weekend);
    return {
      firstSteps: isSettledIn ? null : steps,
      resume: moduleToResume(ports, learner, study),
      today: { goalSeconds, ...(week[weekdayOf(day)] as ActivityBucket) },
      week,
      review: { left: due.length, doneToday, scheduled },
    };
  };

export const summarizeProgress =
  (ports: Ports) =>
  async (learner: Learner): Promise<ProgressSummary> => {
    const [study, totals] = await Promise.all([ports.studies.of(learner.id), ports.activity.totals(learner.id)]);
    const modulesCompleted = [...study.modules.values()].filter(({ completed }) => completed).length;
    return {
      ...totals,
      modulesCompleted,
      modulesInProgress: study.modules.size - modulesCompleted,
      paths: livePaths(ports)
        .filter(({ id }) => study.enrolments.has(id))
        .map((path) => pathCard(ports, learner, study, path)),
    };
  };

export const describeHistory =
  ({ activity, clock }: Ports) =>
  async (
    { id, timeZone }: Learner,
    { window }: Input<'GET /api/progress/history'>,
  ): Promise<{ buckets: ActivityBucket[] }> => ({
    buckets: await activity.buckets(id, timeZone, bucketStarts(window, dayIn(timeZone, clock.now()))),
  });
