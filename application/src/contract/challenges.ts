import { CHALLENGE_TYPES, DIFFICULTIES, FLAG_LOGICS, isRefusalCode, type RefusalCode } from '@hisn/domain';
import { z } from 'zod';
import { amount, CHALLENGE_LIMITS as LIMITS, dynamicValue, flag } from '../challenges/challenge.ts';
import type { Contract } from './endpoint.ts';
import {
  contentId,
  listOf,
  localizedInput,
  moment,
  paging,
  requiredText,
  slug,
  tier,
  wholeNumber,
  yesOrNo,
} from './fields.ts';
import { listQuery } from './lists.ts';
import { answers, askedQuestion, frameworkTag, questionReview, questions, skill } from './questions.ts';
import { earned } from './rewards.ts';

const difficulty = z.enum(DIFFICULTIES);
const type = z.enum(CHALLENGE_TYPES);
const origin = z.enum(['bundled', 'imported', 'authored']);
const count = z.number();
const one = z.object({ id: contentId });
const categories = z.array(z.object({ id: z.string(), name: z.string(), count }));

const gate = z.discriminatedUnion('state', [
  z.object({ state: z.enum(['open', 'slot']) }),
  z.object({ state: z.literal('coins'), cost: count }),
  z.object({
    state: z.literal('closed'),
    refusal: z.string().refine(isRefusalCode) as z.ZodType<RefusalCode, RefusalCode>,
  }),
]);

const named = z.object({
  id: z.string(),
  title: z.string(),
  category: z.string(),
  difficulty,
  type,
  tier,
  points: count,
});

const card = named.extend({
  summary: z.string(),
  categoryId: z.string(),
  minutes: count.nullable(),
  tags: z.array(z.string()),
  practice: z.boolean(),
  solved: z.boolean(),
  started: z.boolean(),
  gate,
  solves: count,
  ratings: count,
  rating: count.nullable(),
});
export type ChallengeCard = z.output<typeof card>;

const detail = card.extend({
  description: z.string(),
  author: z.string(),
  coins: count,
  connectionInfo: z.string(),
  personal: z.boolean(),
  replaying: z.boolean(),
  ownRating: count.nullable(),
  attemptsLeft: count.nullable(),
  slotsLeft: count.nullable(),
  lab: z.string().nullable(),
  flags: z.object({ needed: count, found: count }).nullable(),
  files: z.array(z.object({ name: z.string(), size: count.nullable() })),
  hints: z.array(
    z.object({ id: z.string(), title: z.string(), cost: count, waits: z.boolean(), content: z.string().optional() }),
  ),
  /** The title is null for one that the caller may not see. */
  prerequisites: z.array(z.object({ id: z.string(), title: z.string().nullable(), solved: z.boolean() })),
  questions: z.array(askedQuestion),
  reviews: z.array(questionReview),
  writeUp: z.string().nullable(),
  /** Until then, a class's assignment holds the write-up and the reviews back. */
  heldUntil: z.string().nullish(),
});
export type ChallengeDetail = z.output<typeof detail>;

const price = wholeNumber(0, LIMITS.points);

const hint = z.object({
  id: slug.optional(),
  title: localizedInput(LIMITS.title).optional(),
  content: requiredText(LIMITS.hint),
  cost: price.default(0),
  needsEarlier: z.boolean().optional(),
});

/** No field has a default here, so that a change leaves alone what it does not name. */
const fields = z.object({
  title: requiredText(LIMITS.title),
  description: localizedInput(LIMITS.text),
  category: requiredText(LIMITS.title),
  difficulty,
  points: price,
  ...z
    .object({
      tier,
      type,
      published: z.boolean(),
      summary: localizedInput(LIMITS.summary),
      writeUp: localizedInput(LIMITS.text),
      flags: z.array(flag).max(LIMITS.flags),
      logic: z.enum(FLAG_LOGICS),
      questions,
      lab: slug.nullable(),
      labRevealsFlag: z.boolean(),
      hints: z.array(hint).max(LIMITS.hints),
      prerequisites: z.array(slug).max(LIMITS.prerequisites),
      maxAttempts: amount.transform((max) => max || null).nullable(),
      coinReward: amount.nullable(),
      dynamic: dynamicValue.nullable(),
      minutes: amount.nullable(),
      author: z.string().trim().max(LIMITS.title),
      connectionInfo: z.string().trim().max(LIMITS.hint),
      tags: z.array(z.string().trim().min(1).max(LIMITS.title)).max(LIMITS.tags),
      skills: z.array(skill).max(LIMITS.tags),
      frameworks: z.array(frameworkTag).max(LIMITS.tags),
      practice: z.boolean(),
      eventOnly: z.boolean(),
    })
    .partial().shape,
});

const saved = z.object({ id: z.string() });
const EDITOR_BODY_LIMIT = 2 ** 20;

export const challengesContract = {
  'GET /api/challenges': {
    summary: 'The challenges that the caller’s tier may open, and a count of the rest',
    access: 'anyone',
    input: z.object({
      ...listQuery(['difficulty', 'title', 'points', 'solves', 'created']),
      category: z.string().max(LIMITS.title).optional(),
      categoryId: contentId.optional(),
      difficulty: difficulty.optional(),
      type: type.optional(),
      solved: yesOrNo.optional(),
    }),
    output: listOf(card).extend({
      locked: z.object({ premium: count, business: count }),
      categories,
      available: count,
      solved: count,
      slotsLeft: count.nullable(),
    }),
  },
  'GET /api/challenges/{id}': {
    summary: 'One challenge. Reading it is free.',
    access: 'anyone',
    input: one,
    output: detail,
  },
  'POST /api/challenges/{id}/start': {
    summary: 'Start a challenge, using a free slot or paying its coins where its `gate` says so',
    access: 'anyone',
    remembersGuest: true,
    input: one,
  },
  'GET /api/challenges/{id}/files/{name}': {
    summary: 'Download an attachment',
    access: 'anyone',
    remembersGuest: true,
    input: one.extend({ name: z.string().max(300) }),
    output: 'file',
  },
  'POST /api/challenges/{id}/attempts': {
    summary: 'Send a flag or, for a quiz, the answers by question id',
    access: 'anyone',
    remembersGuest: true,
    input: one.extend({ answer: z.union([z.string(), z.number().transform(String), answers]) }),
    output: z.object({
      correct: z.boolean(),
      outcome: z.enum(['correct', 'partial', 'wrong']),
      partsRight: count,
      attemptsLeft: count.nullable(),
      earned: earned.nullable(),
    }),
  },
  'POST /api/challenges/{id}/hints/{hintId}/unlock': {
    summary: 'Open a hint. Its cost is charged once.',
    access: 'anyone',
    remembersGuest: true,
    input: one.extend({ hintId: contentId }),
    output: z.object({ content: z.string() }),
  },
  'PUT /api/challenges/{id}/rating': {
    summary: 'Rate a solved challenge',
    access: 'learner',
    guestRefusal: 'log-in-to-rate',
    input: one.extend({ stars: wholeNumber(1, 5) }),
  },
  'POST /api/challenges/{id}/replay': {
    summary: 'Play a solved challenge again, with new files and a new flag, for no reward',
    access: 'learner',
    input: one,
  },
  'GET /api/admin/challenges': {
    summary: 'Every challenge, drafts included, with its import warnings',
    access: 'admin',
    input: z.object({
      ...listQuery(['title', 'category', 'difficulty', 'points', 'solves', 'published']),
      published: yesOrNo.optional(),
      categoryId: contentId.optional(),
      origin: origin.optional(),
    }),
    output: listOf(
      named.extend({ published: z.boolean(), origin, version: count, solves: count, warnings: z.array(z.string()) }),
    ).extend({ categories }),
  },
  'POST /api/admin/challenges': {
    summary: 'Create a challenge. A category that does not exist yet is created too.',
    access: 'admin',
    input: fields,
    output: saved,
    status: 201,
    bodyLimit: EDITOR_BODY_LIMIT,
  },
  'PATCH /api/admin/challenges/{id}': {
    summary: 'Change the given fields. With `version`, it is refused if someone else has saved since.',
    access: 'admin',
    input: fields.partial().extend({ id: contentId, version: z.int().optional() }),
    output: saved,
    bodyLimit: EDITOR_BODY_LIMIT,
  },
  'GET /api/admin/shared-flags': {
    summary: 'Attempts that gave another learner’s personal flag. A guest’s name is null.',
    access: 'admin',
    input: z.object(paging),
    output: listOf(
      z.object({
        id: z.string(),
        challengeId: z.string(),
        challenge: z.string(),
        at: moment,
        sentBy: z.string().nullable(),
        belongsTo: z.string().nullable(),
      }),
    ),
  },
} as const satisfies Contract;
