import { z } from 'zod';
import type { Contract } from './endpoint.ts';
import { listOf, localized, localizedInput, moment, momentInput, requiredText, uuid } from './fields.ts';
import { listQuery } from './lists.ts';
import { notificationType } from './notifications.ts';

const link = z
  .string()
  .trim()
  .max(500)
  .regex(/^(\/(?![/\\])[^\s\\]*|https:\/\/[^\s/]\S*)?$/, 'invalid-action-link');

const wordingInput = z.object({
  type: notificationType.default('info'),
  title: requiredText(120),
  message: requiredText(1000),
  link: link.default(''),
  linkLabel: localizedInput(40).default({ en: '', ar: '' }),
});

const wording = z.object({
  type: notificationType,
  title: localized,
  message: localized,
  link: z.string(),
  linkLabel: localized,
});
export type Wording = z.output<typeof wording>;

const audience = z.enum(['all', 'tier', 'group', 'class']);
export type AudienceKind = z.output<typeof audience>;

const status = z.enum(['scheduled', 'sent', 'withdrawn']);

const announcement = wording.extend({
  id: uuid,
  audience,
  /** The tier, or the name of the group or class. */
  audienceName: z.string(),
  pinned: z.boolean(),
  sendAt: moment,
  expiresAt: moment.nullable(),
  status,
  recipients: z.number().nullable(),
});
export type Announcement = z.output<typeof announcement>;

const template = wording.extend({ id: uuid, name: z.string() });
export type Template = z.output<typeof template>;

/** A live event. */
export const ANNOUNCEMENT_SENT = 'announcements';

export const announcementsContract = {
  'GET /api/admin/notifications': {
    summary: 'The notifications that admins have written',
    access: 'admin',
    input: z.object({ ...listQuery(['sendAt'], 'desc'), status: status.optional() }),
    output: listOf(announcement),
  },
  'GET /api/admin/notifications/options': {
    summary: 'The templates, and the groups and classes that a notification can go to',
    access: 'admin',
    output: z.object({
      templates: z.array(template),
      groups: z.array(z.string()),
      classes: z.array(z.object({ id: uuid, name: z.string() })),
    }),
  },
  'POST /api/admin/notifications': {
    summary: 'Send a notification, now or at `sendAt`, to whoever is in its audience then',
    access: 'admin',
    input: wordingInput.extend({
      audience,
      /** A tier, a roster group's name or a class's id. */
      target: z.string().max(200).default(''),
      pinned: z.boolean().default(false),
      sendAt: momentInput.nullable().default(null),
      expiresAt: momentInput.nullable().default(null),
    }),
    output: z.object({ id: uuid }),
    status: 202,
  },
  'POST /api/admin/notifications/test': {
    summary: 'Send a notification to the caller only',
    access: 'admin',
    input: wordingInput,
  },
  'DELETE /api/admin/notifications/{id}': {
    summary: 'Cancel a scheduled notification, or take back one that was sent',
    access: 'admin',
    input: z.object({ id: uuid }),
  },
  'POST /api/admin/notification-templates': {
    summary: 'Keep a wording as a template, in place of any with the same name',
    access: 'admin',
    input: wordingInput.extend({ name: z.string().trim().min(1, 'field-required').max(80) }),
  },
  'DELETE /api/admin/notification-templates/{id}': {
    summary: 'Delete a template',
    access: 'admin',
    input: z.object({ id: uuid }),
  },
} as const satisfies Contract;
