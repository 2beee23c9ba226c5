import { z } from 'zod';
import { DAILY_DIFFICULTIES, DAILY_TIERS, type DailyStep } from '@hisn/domain';
import { contentKind, type Content } from '../catalog/content.ts';
import { dailyCategoryLook, MAX_DAILY_STEPS } from '../contract/daily-challenges.ts';
import { requiredText, slug } from '../contract/fields.ts';

const snippet = z
  .string()
  .overwrite((code) => code.trimEnd())
  .max(8000);
const codeSnippet = snippet.default('');
const typed = {
  title: requiredText(200),
  description: requiredText(4000),
  answers: z
    .array(z.union([z.string(), z.number().transform(String)]).pipe(z.string().trim().min(1).max(500)))
    .min(1)
    .max(20),
};

const step = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('information'),
    title: requiredText(200),
    content: requiredText(4000),
    codeSnippet,
  }),
  z.strictObject({
    type: z.literal('quiz'),
    question: requiredText(4000),
    codeSnippet,
    options: z
      .array(z.strictObject({ text: requiredText(500), correct: z.boolean().default(false) }))
      .min(2)
      .max(8)
      .refine((all) => all.some(({ correct }) => correct), 'daily-step-no-right-option'),
  }),
  z
    .strictObject({
      type: z.literal('code'),
      ...typed,
      codeSnippet: snippet.min(1),
      pickLine: z.boolean().default(false),
    })
    .refine(
      ({ pickLine, answers, codeSnippet: code }) =>
        !pickLine ||
        answers.every(
          (line) => (line.startsWith('{{') && code.includes('{{')) || code.split('\n')[Number(line) - 1]?.trim(),
        ),
      { path: ['answers'], message: 'daily-step-no-such-line' },
    ),
  z.strictObject({ type: z.literal('text_input'), ...typed, codeSnippet }),
]) satisfies z.ZodType<DailyStep>;

export const dailyChallengeDocument = z.strictObject({
  title: requiredText(200),
  description: requiredText(500),
  category: slug,
  difficulty: z.enum(DAILY_DIFFICULTIES).default('beginner'),
  tier: z.enum(DAILY_TIERS).default('free'),
  /** Null pays the default. */
  xpReward: z.number().int().min(0).max(10_000).nullable().default(null),
  coinReward: z.number().int().min(0).max(10_000).nullable().default(null),
  rotates: z.boolean().default(true),
  /** The file in the content folder, without `.ts`, whose export of this challenge's id makes each date's facts. */
  script: slug.nullable().default(null),
  steps: z
    .array(step)
    .max(MAX_DAILY_STEPS)
    .refine((all) => all.some(({ type }) => type !== 'information'), 'daily-challenge-asks-nothing'),
  /** Shown once it is completed. */
  explanation: requiredText(4000),
});

export type DailyChallengeDocument = z.output<typeof dailyChallengeDocument>;
export type DailyChallenge = Content<DailyChallengeDocument>;

export const DAILY_CHALLENGE = contentKind<DailyChallengeDocument>('daily-challenge', dailyChallengeDocument);

export const dailyCategoryDocument = z.strictObject({
  name: requiredText(100),
  icon: dailyCategoryLook.icon.default('question'),
  tone: dailyCategoryLook.tone.default('accent'),
  position: z.number().int().default(1000),
});

export type DailyCategoryDocument = z.output<typeof dailyCategoryDocument>;

export const DAILY_CATEGORY = contentKind<DailyCategoryDocument>('daily-challenge-category', dailyCategoryDocument);
