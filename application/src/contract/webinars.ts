import { FEATURE_TIERS, WEBINAR_KINDS, WEBINAR_STATES } from '@hisn/domain';
import { z } from 'zod';
import type { Contract } from './endpoint.ts';
import {
  contentId,
  language,
  listOf,
  localized,
  localizedInput,
  moment,
  momentInput,
  paging,
  requiredText,
  slug,
  uuid,
  wholeNumber,
} from './fields.ts';
import { listQuery } from './lists.ts';

const kind = z.enum(WEBINAR_KINDS);
const state = z.enum(WEBINAR_STATES);
const named = z.object({ slug: contentId });
const link = z.union([z.literal(''), z.url({ protocol: /^https?$/ }).max(2000)]).default('');

const facts = {
  slug: z.string(),
  kind,
  host: z.string(),
  language,
  startsAt: moment,
  minutes: z.number(),
  capacity: z.number().nullable(),
  state,
  seated: z.number(),
};

const webinar = z.object({
  ...facts,
  title: z.string(),
  description: z.string(),
  /** The caller's own. */
  registration: z.enum(['seated', 'waiting']).nullable(),
  placeInLine: z.number().nullable(),
  /** For those with a seat, until it ends. */
  meetingUrl: z.string().nullable(),
  recordingUrl: z.string().nullable(),
});
export type Webinar = z.output<typeof webinar>;

const adminWebinar = z.object({
  ...facts,
  id: uuid,
  title: localized,
  description: localized,
  meetingUrl: z.string(),
  recordingUrl: z.string(),
  published: z.boolean(),
  cancelled: z.boolean(),
  waiting: z.number(),
});
export type AdminWebinar = z.output<typeof adminWebinar>;

const form = z.object({
  slug,
  kind: kind.default('webinar'),
  title: requiredText(150),
  description: localizedInput(10_000).default({ en: '', ar: '' }),
  host: z.string().trim().max(150).default(''),
  language: language.default('en'),
  startsAt: momentInput.refine(
    (at) => at.getUTCFullYear() >= 2000 && at.getUTCFullYear() < 2200,
    'webinar-date-out-of-range',
  ),
  minutes: wholeNumber(5, 1440),
  capacity: wholeNumber(1, 100_000).nullable().default(null),
  meetingUrl: link,
  recordingUrl: link,
  published: z.boolean().default(false),
  cancelled: z.boolean().default(false),
});
export type WebinarForm = z.output<typeof form>;

const premium = { access: FEATURE_TIERS.webinars } as const;
const one = z.object({ id: uuid });

export const webinarContract = {
  'GET /api/webinars': {
    ...premium,
    summary: 'Webinars and workshops: those to come, soonest first, or past ones, latest first',
    input: z.object({ ...paging, when: z.enum(['upcoming', 'past']).default('upcoming') }),
    output: listOf(webinar),
  },
  'GET /api/webinars/{slug}': { ...premium, summary: 'One webinar', input: named, output: webinar },
  'PUT /api/webinars/{slug}/registration': {
    ...premium,
    summary: 'Take a seat, or a place on the waiting list',
    input: named,
  },
  'DELETE /api/webinars/{slug}/registration': { access: 'learner', summary: 'Give up a seat or a place', input: named },
  'GET /api/webinars/{slug}/calendar': { ...premium, summary: 'An iCalendar file', input: named, output: 'file' },

  'GET /api/admin/webinars': {
    summary: 'Every webinar',
    access: 'admin',
    input: z.object(listQuery(['startsAt'], 'desc')),
    output: listOf(adminWebinar),
  },
  'POST /api/admin/webinars': { summary: 'Schedule a webinar', access: 'admin', input: form, output: one, status: 201 },
  'PUT /api/admin/webinars/{id}': {
    summary: 'Change a webinar. A new time or a cancellation is announced.',
    access: 'admin',
    input: form.extend(one.shape),
  },
  'DELETE /api/admin/webinars/{id}': {
    summary: 'Delete a webinar that nobody is waiting for',
    access: 'admin',
    input: one,
  },
  'GET /api/admin/webinars/{id}/registrations': {
    summary: 'Who has registered, as CSV',
    access: 'admin',
    input: one,
    output: 'file',
  },
} as const satisfies Contract;
