import { ACCESS_MODES, SIGN_UP_MODES } from '@hisn/domain';
import { z } from 'zod';
import { email, timeZone } from './accounts.ts';
import type { Contract } from './endpoint.ts';
import { contentId, listOf, localized, localizedInput, moment, requiredText, wholeNumber } from './fields.ts';
import { listQuery } from './lists.ts';

const MAX_LOGO_MEGABYTES = 5;

const emailOrBlank = z
  .string()
  .trim()
  .refine((text) => text === '' || email.safeParse(text).success, 'invalid-email');
const webAddress = z
  .string()
  .trim()
  .max(300)
  .regex(/^(https:\/\/[^\s/]\S*)?$/, 'invalid-web-address');
const domains = z
  .array(z.string().transform((text) => text.trim().toLowerCase().replace(/^@/, '')))
  .max(50)
  .refine((all) => all.every((domain) => z.regexes.domain.test(domain)), 'invalid-domain');

const siteForm = z.object({
  name: localized,
  logoUrl: z.string().nullable(),
  timeZone: z.string(),
  /** Days of the week, from 0 for Sunday. */
  weekend: z.array(z.number()),
  accessMode: z.enum(ACCESS_MODES),
  signUp: z.enum(SIGN_UP_MODES),
  signUpDomains: z.array(z.string()),
  confirmEmail: z.boolean(),
  contactEmail: z.string(),
  contactPhone: z.string(),
  operatorName: localized,
  address: localized,
  privacyEmail: z.string(),
  socialLinks: z.object({ x: z.string(), linkedin: z.string(), instagram: z.string() }).partial(),
});
export type SiteForm = z.output<typeof siteForm>;

export const mailSecurity = z.enum(['starttls', 'tls', 'none']);

const mailForm = z.object({
  /** `environment` is SMTP_URL, which wins over the fields here. */
  source: z.enum(['outbox', 'settings', 'environment']),
  host: z.string(),
  port: z.number(),
  security: mailSecurity,
  username: z.string(),
  hasPassword: z.boolean(),
  from: z.string(),
});
export type MailForm = z.output<typeof mailForm>;

const queueStatus = z.enum(['waiting', 'retrying', 'failed']);

const queuedMail = z.object({
  id: z.number(),
  to: z.string(),
  subject: z.string(),
  status: queueStatus,
  attempts: z.number(),
  lastError: z.string().nullable(),
  queuedAt: moment,
});
export type QueuedMail = z.output<typeof queuedMail>;

const oneMail = z.object({ id: wholeNumber(1, Number.MAX_SAFE_INTEGER) });

export const settingsContract = {
  'GET /api/admin/settings': { summary: 'The site’s settings', access: 'super-admin', output: siteForm },
  'PATCH /api/admin/settings': {
    summary: 'Change any of them',
    access: 'super-admin',
    input: z
      .object({
        name: requiredText(60),
        timeZone,
        weekend: z
          .array(wholeNumber(0, 6))
          .max(7)
          .transform((days) => [...new Set(days)]),
        accessMode: z.enum(ACCESS_MODES),
        signUp: z.enum(SIGN_UP_MODES),
        signUpDomains: domains,
        confirmEmail: z.boolean(),
        contactEmail: emailOrBlank,
        contactPhone: z.string().trim().max(40),
        operatorName: localizedInput(200),
        address: localizedInput(300),
        privacyEmail: emailOrBlank,
        socialLinks: z.object({ x: webAddress, linkedin: webAddress, instagram: webAddress }).partial(),
      })
      .partial(),
    output: siteForm,
  },
  'PUT /api/admin/settings/logo': {
    summary: 'Replace the logo with the PNG, JPEG or GIF in the body',
    access: 'super-admin',
    upload: true,
    bodyLimit: MAX_LOGO_MEGABYTES * 2 ** 20,
    output: siteForm,
  },
  'DELETE /api/admin/settings/logo': { summary: 'Go back to Hisn’s own mark', access: 'super-admin', output: siteForm },
  'GET /api/logo/{id}': {
    summary: 'The site’s logo',
    access: 'anyone',
    input: z.object({ id: contentId }),
    output: 'file',
  },
  'GET /api/admin/mail': { summary: 'How mail is sent', access: 'super-admin', output: mailForm },
  'PUT /api/admin/mail': {
    summary:
      'Set the mail server or, with an empty `host`, use the outbox. Without `password`, the same server keeps its own.',
    access: 'super-admin',
    input: z.object({
      host: z
        .string()
        .trim()
        .max(253)
        .regex(/^[\w.-]*$/, 'invalid-host'),
      port: wholeNumber(1, 65_535).default(587),
      security: mailSecurity.default('starttls'),
      username: z.string().trim().max(254).default(''),
      password: z.string().max(500).default(''),
      from: emailOrBlank.default(''),
    }),
    output: mailForm,
  },
  'POST /api/admin/mail/test': {
    summary: 'Mail the caller now, past the queue, and say why if that fails',
    access: 'super-admin',
    output: z.object({ to: z.string(), usesOutbox: z.boolean() }),
  },
  'GET /api/admin/mail/queue': {
    summary: 'The mail that has not gone out yet, without its text',
    access: 'super-admin',
    input: z.object({ ...listQuery(['queuedAt'], 'desc'), status: queueStatus.optional() }),
    output: listOf(queuedMail),
  },
  'POST /api/admin/mail/queue/{id}/retry': { summary: 'Try a mail again now', access: 'super-admin', input: oneMail },
  'DELETE /api/admin/mail/queue/{id}': { summary: 'Give a mail up', access: 'super-admin', input: oneMail },
} as const satisfies Contract;
