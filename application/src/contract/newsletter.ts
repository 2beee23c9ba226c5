import { z } from 'zod';
import { email } from './accounts.ts';
import type { Contract } from './endpoint.ts';
import { language, listOf, moment, requiredText, uuid } from './fields.ts';
import { listQuery } from './lists.ts';

const token = z.object({ token: z.string().min(1).max(200) });
const subscriber = z.object({
  id: uuid,
  email: z.string(),
  language,
  requestedAt: moment,
  confirmedAt: moment.nullable(),
});
export type SubscriberRow = z.output<typeof subscriber>;

const query = z.object({
  ...listQuery(['requestedAt', 'email'], 'desc'),
  status: z.enum(['confirmed', 'pending']).optional(),
});

export const newsletterContract = {
  'POST /api/newsletter/subscribe': {
    summary: 'Mail a link that confirms a subscription. The reply is the same if the address has one already.',
    access: 'anyone',
    input: z.object({ email }),
  },
  'POST /api/newsletter/confirm': {
    summary: 'Confirm a subscription with the token from its mail',
    access: 'anyone',
    input: token,
  },
  'POST /api/newsletter/unsubscribe': {
    summary: 'End a subscription and erase its address. The body is ignored, so RFC 8058’s one click works.',
    access: 'anyone',
    upload: true,
    bodyLimit: 4096,
    input: token,
  },
  'GET /api/admin/newsletter/subscribers': {
    summary: 'The newsletter’s subscribers, and those who have yet to confirm',
    access: 'admin',
    input: query,
    output: listOf(subscriber),
  },
  'GET /api/admin/newsletter/subscribers.csv': {
    summary: 'The whole list as CSV',
    access: 'admin',
    input: query,
    output: 'file',
  },
  'DELETE /api/admin/newsletter/subscribers/{id}': {
    summary: 'Erase a subscriber',
    access: 'admin',
    input: z.object({ id: uuid }),
  },
  'POST /api/admin/newsletter/mailings': {
    summary: 'Mail every confirmed subscriber in their language or, as a test, only the caller in both',
    access: 'admin',
    input: z.object({ subject: requiredText(200), body: requiredText(20_000), test: z.boolean().default(false) }),
    output: z.object({ mails: z.number() }),
    status: 202,
  },
} as const satisfies Contract;
