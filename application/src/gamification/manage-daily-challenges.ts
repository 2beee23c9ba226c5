import {
  DAILY_DIFFICULTIES,
  dayIn,
  daysBetween,
  daysFrom,
  lineUp,
  localize,
  Refusal,
  startOfMonth,
  type DailyTier,
  type Day,
} from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import type { Input, Result } from '../contract/endpoints.ts';
import { searchList } from '../contract/lists.ts';
import {
  DAILY_CHALLENGE,
  type DailyChallenge,
  type DailyChallengeDocument,
} from '../daily-challenges/daily-challenge.ts';
import type { Ports } from '../ports.ts';
import { siteSettings } from '../settings/site-settings.ts';
import { categoryName, dailyCategories, requireCategory } from './categories.ts';
import { editItems, type ItemEditor } from './edit-items.ts';

type List = 'GET /api/admin/daily-challenges';
type Schedule = 'GET /api/admin/daily-schedule';
type Fields = Omit<DailyChallengeDocument, 'script'>;

export const listAllDailyChallenges =
  (ports: Ports) =>
  ({ language }: Learner, query: Input<List>): Result<List> => {
    const categories = dailyCategories(ports);
    const filters = ['category', 'tier', 'published'] as const;
    const rows = ports.catalog
      .shelf(DAILY_CHALLENGE)
      .all.filter((challenge) => filters.every((name) => challenge[name] === (query[name] ?? challenge[name])))
      .map((challenge) => ({
        ...challenge,
        titles: Object.values(challenge.title),
        title: localize(challenge.title, language),
        category: categoryName(categories, challenge.category, language),
        steps: challenge.steps.length,
      }));
    return searchList(rows, query, {
      text: ({ titles, id }) => [...titles, id],
      sorts: {
        createdAt: (row) => row.createdAt,
        title: (row) => row.title,
        category: (row) => row.category,
        difficulty: (row) => DAILY_DIFFICULTIES.indexOf(row.difficulty),
      },
    });
  };

/** A script is a file on the server, so only a content folder can name one. */
export const editDailyChallenges = (ports: Ports): ItemEditor<DailyChallengeDocument, Fields> =>
  editItems(ports, DAILY_CHALLENGE, (fields: Fields, old) => {
    requireCategory(dailyCategories(ports), fields.category);
    return { ...fields, script: old?.script ?? null };
  });

const siteToday = ({ settings, clock }: Ports): Day => dayIn(settings.get(siteSettings).timeZone, clock.now());

export const showSchedule =
  (ports: Ports) =>
  async ({ language }: Learner, { month }: Input<Schedule>): Promise<Result<Schedule>> => {
    const today = siteToday(ports);
    const first = startOfMonth(month ?? today);
    const dates = daysFrom(first, daysBetween(first, startOfMonth(first, 1)));
    const plans = await ports.dailySchedule.between(first, dates.at(-1) as Day);
    const live = ports.catalog.shelf(DAILY_CHALLENGE).live();
    const named = ({ id, title, tier }: DailyChallenge): { id: string; title: string; tier: DailyTier } => ({
      id,
      tier,
      title: localize(title, language),
    });

    const days = dates.map((date) => {
      const plan = plans.get(date) ?? { scheduled: [], kept: [] };
      const challenges = lineUp(live, date, plan).map((one) => ({
        ...named(one),
        scheduled: plan.scheduled.includes(one.id),
      }));
      return { date, challenges };
    });
    return { today, days, published: live.map(named).sort((a, b) => a.title.localeCompare(b.title, language)) };
  };

export const scheduleDate =
  (ports: Ports) =>
  (admin: Learner, { date, challengeIds }: Input<'PUT /api/admin/daily-schedule/{date}'>): Promise<void> => {
    const { catalog, dailySchedule, adminLog } = ports;
    if (date < siteToday(ports)) throw new Refusal('daily-schedule-past');
    const missing = challengeIds.find((id) => !catalog.shelf(DAILY_CHALLENGE).findLive(id));
    if (missing) throw new Refusal('daily-schedule-unpublished', { id: missing });
    return ports.atomically(async () => {
      const before = (await dailySchedule.between(date, date)).get(date)?.scheduled ?? [];
      await dailySchedule.set(date, challengeIds);
      await adminLog.record({
        actorId: admin.id,
        action: 'daily-schedule.update',
        subject: date,
        before: { challengeIds: before },
        after: { challengeIds },
      });
    });
  };
