import { DAILY_DIFFICULTIES, DAILY_TIERS, XP_ACTIONS, type XpAction } from '@hisn/domain';
import { z } from 'zod';
import { achievementDocument } from '../achievements/achievement-kind.ts';
import { dailyChallengeDocument } from '../daily-challenges/daily-challenge.ts';
import { board } from '../leaderboards/leaderboard-settings.ts';
import { rewardAmount } from '../rewards/reward-settings.ts';
import { dailyCategoryLook, dailyDate } from './daily-challenges.ts';
import type { Contract, Endpoint } from './endpoint.ts';
import { contentId, listOf, localized, requiredText, slug, yesOrNo } from './fields.ts';
import { period } from './leaderboards.ts';
import { listQuery } from './lists.ts';

const MAX_SCHEDULED = 6;

const choices = z.array(z.object({ value: z.string(), label: z.string() }));
const byId = z.object({ id: contentId });
const published = z.boolean().default(true);
const stored = { id: contentId, published: z.boolean(), version: z.int() };
const filters = { category: z.string().max(100).optional(), published: yesOrNo.optional() };
const admin = { access: 'admin' } as const satisfies Partial<Endpoint>;

/** A list in which no two entries have the same `key`. The second is the one that is faulted. */
function distinct<Item extends z.ZodObject>(
  item: Item,
  key: keyof z.output<Item> & string,
  max: number,
): z.ZodArray<Item> {
  return z
    .array(item)
    .max(max)
    .superRefine((all, context) =>
      all.forEach((one, index) => {
        if (one[key] === undefined || all.findIndex((other) => other[key] === one[key]) === index) return;
        context.addIssue({ code: 'custom', message: 'listed-twice', path: [index, key] });
      }),
    );
}

const achievement = z.object({
  ...achievementDocument.shape,
  title: requiredText(100),
  description: requiredText(500),
  published,
});
const dailyChallenge = z.object({ ...dailyChallengeDocument.omit({ script: true }).shape, published });

/** Rules are saved whole. With the `version` that was read, a save after someone else's is refused. */
const version = z.string().max(200).optional();

/** A new one has no id. */
const category = z.object({ id: slug.optional(), name: requiredText(100) });
const achievementCategories = z.object({ version, categories: distinct(category, 'id', 50).min(1) });
const dailyCategories = z.object({
  version,
  categories: distinct(category.extend(dailyCategoryLook), 'id', 50).min(1),
});

const amounts = Object.fromEntries(XP_ACTIONS.map((action) => [action, rewardAmount]));
const xpTable = z.object({ version, ...(amounts as Record<XpAction, typeof rewardAmount>) });

const active = z.boolean().default(true);
const ladder = distinct(
  z.object({ days: z.int().min(1).max(3650), xp: rewardAmount, coins: rewardAmount, active }),
  'days',
  30,
);
const milestones = z.object({ version, login: ladder, learning: ladder, 'daily-challenge': ladder });

const hasActive = (all: { active: boolean }[]): boolean => all.some((one) => one.active);
const listed = { name: requiredText(100), active };
const leaderboards = z.object({
  version,
  categories: distinct(z.object({ board, ...listed }), 'board', 50).refine(hasActive, 'none-active'),
  challengeCategories: z.boolean(),
  periods: distinct(z.object({ id: period, ...listed }), 'id', 4).refine(hasActive, 'none-active'),
});

const planned = z.object({ id: z.string(), title: z.string(), tier: z.enum(DAILY_TIERS) });

export const gamificationContract = {
  'GET /api/admin/gamification/choices': {
    ...admin,
    summary: 'What the gamification forms choose from',
    output: z.object({
      achievementCategories: choices,
      dailyCategories: choices,
      challengeCategories: choices,
      paths: choices,
    }),
  },

  'GET /api/admin/achievements': {
    ...admin,
    summary: 'Every achievement, published or not',
    input: z.object({ ...listQuery(['title', 'category', 'tiers']), ...filters }),
    output: listOf(
      z.object({
        ...stored,
        title: z.string(),
        category: z.string(),
        icon: z.string(),
        measure: z.string(),
        thresholds: z.array(z.number()),
      }),
    ),
  },
  'POST /api/admin/achievements': {
    ...admin,
    summary: 'Add an achievement. Those who already qualify receive it.',
    input: achievement,
    output: byId,
    status: 201,
  },
  'GET /api/admin/achievements/{id}': {
    ...admin,
    summary: 'An achievement, to edit',
    input: byId,
    output: z.object({ ...achievementDocument.shape, ...stored }),
  },
  'PUT /api/admin/achievements/{id}': {
    ...admin,
    summary: 'Replace an achievement and its tiers',
    input: achievement.extend(stored),
  },
  'PATCH /api/admin/achievements/{id}': {
    ...admin,
    summary: 'Publish or unpublish an achievement',
    input: byId.extend({ published: z.boolean() }),
  },
  'DELETE /api/admin/achievements/{id}': {
    ...admin,
    summary: 'Delete an achievement. What it paid stays.',
    input: byId,
  },
  'GET /api/admin/achievement-categories': {
    ...admin,
    summary: 'The categories of achievements, in order',
    output: z.object({ version, categories: z.array(z.object({ id: slug.optional(), name: localized })) }),
  },
  'PUT /api/admin/achievement-categories': {
    ...admin,
    summary: 'Replace the categories of achievements',
    input: achievementCategories,
  },

  'GET /api/admin/daily-challenges': {
    ...admin,
    summary: 'Every daily challenge, published or not',
    input: z.object({
      ...listQuery(['createdAt', 'title', 'category', 'difficulty'], 'desc'),
      ...filters,
      tier: z.enum(DAILY_TIERS).optional(),
    }),
    output: listOf(
      planned.extend({
        ...stored,
        category: z.string(),
        difficulty: z.enum(DAILY_DIFFICULTIES),
        steps: z.number(),
        rotates: z.boolean(),
      }),
    ),
  },
  'POST /api/admin/daily-challenges': {
    ...admin,
    summary: 'Add a daily challenge',
    input: dailyChallenge,
    output: byId,
    status: 201,
  },
  'GET /api/admin/daily-challenges/{id}': {
    ...admin,
    summary: 'A daily challenge with its answers, to edit',
    input: byId,
    output: z.object({ ...dailyChallengeDocument.shape, ...stored }),
  },
  'PUT /api/admin/daily-challenges/{id}': {
    ...admin,
    summary: 'Replace a daily challenge. A seeded one stays seeded.',
    input: dailyChallenge.extend(stored),
  },
  'PATCH /api/admin/daily-challenges/{id}': {
    ...admin,
    summary: 'Publish or unpublish a daily challenge',
    input: byId.extend({ published: z.boolean() }),
  },
  'DELETE /api/admin/daily-challenges/{id}': {
    ...admin,
    summary: 'Delete a daily challenge. What it paid stays.',
    input: byId,
  },
  'GET /api/admin/daily-categories': {
    ...admin,
    summary: 'The categories of daily challenges, in order',
    output: dailyCategories.extend({ categories: z.array(category.extend(dailyCategoryLook)) }),
  },
  'PUT /api/admin/daily-categories': {
    ...admin,
    summary: 'Replace the categories of daily challenges',
    input: dailyCategories,
  },
  'GET /api/admin/daily-schedule': {
    ...admin,
    summary: 'The challenges of each day in the month that holds a date, or in this one',
    input: z.object({ month: dailyDate.optional() }),
    output: z.object({
      today: z.string(),
      days: z.array(z.object({ date: z.string(), challenges: z.array(planned.extend({ scheduled: z.boolean() })) })),
      published: z.array(planned),
    }),
  },
  'PUT /api/admin/daily-schedule/{date}': {
    ...admin,
    summary: 'Schedule a date’s challenges. A tier with none goes back to the rotation.',
    input: z.object({ date: dailyDate, challengeIds: z.array(contentId).max(MAX_SCHEDULED, 'daily-schedule-full') }),
  },

  'GET /api/admin/xp-table': { ...admin, summary: 'The XP that each action pays', output: xpTable },
  'PUT /api/admin/xp-table': { ...admin, summary: 'Change the XP that actions pay from now on', input: xpTable },
  'GET /api/admin/streak-milestones': {
    ...admin,
    summary: 'The milestones of each kind of streak',
    output: milestones,
  },
  'PUT /api/admin/streak-milestones': { ...admin, summary: 'Replace the streak milestones', input: milestones },
  'GET /api/admin/leaderboards': {
    ...admin,
    summary: 'The leaderboard’s categories and periods, in order',
    output: leaderboards,
  },
  'PUT /api/admin/leaderboards': {
    ...admin,
    summary: 'Replace the leaderboard’s categories and periods',
    input: leaderboards,
  },
  'POST /api/admin/leaderboards/refresh': { ...admin, summary: 'Make every server process read the rankings afresh' },
} as const satisfies Contract;
