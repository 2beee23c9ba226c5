import { ACCOUNT_STATUSES, ADJUSTMENT_LIMITS, RESET_PARTS } from '@hisn/domain';
import { z } from 'zod';
import type { Contract } from './endpoint.ts';
import { language, listOf, moment, role, tier, uuid, wholeNumber } from './fields.ts';
import { listQuery } from './lists.ts';
import { rewardsContract, standingSummary, streakKind } from './rewards.ts';
import { securityContract } from './security.ts';

const status = z.enum(ACCOUNT_STATUSES);
const one = z.object({ id: z.guid('user-id-required').toLowerCase() });
const reason = z.string().trim().max(ADJUSTMENT_LIMITS.reason);
const history = rewardsContract['GET /api/rewards/history'];
const events = securityContract['GET /api/account/security/events'];

const query = z.object({
  ...listQuery(['joinedAt', 'username', 'email'], 'desc'),
  role: role.optional(),
  status: status.optional(),
  tier: tier.optional(),
  group: z.string().max(200).optional(),
});

const userRow = z.object({
  id: uuid,
  email: z.string(),
  username: z.string(),
  fullName: z.string(),
  role,
  tier,
  status,
  hidden: z.boolean(),
  group: z.string().nullable(),
  points: z.number(),
  joinedAt: moment,
  lastSeenAt: moment.nullable(),
});
export type UserRow = z.output<typeof userRow>;

const userDetail = userRow.extend({
  avatarUrl: z.string().nullable(),
  language,
  timeZone: z.string(),
  hasSecondFactor: z.boolean(),
  signIns: z.number(),
  standing: standingSummary,
  modules: z.number(),
  challenges: z.number(),
  dailyChallenges: z.number(),
  streaks: z.array(z.object({ kind: streakKind, current: z.number(), longest: z.number() })),
  achievements: z.array(z.object({ id: z.string(), title: z.string(), tier: z.number() })),
});
export type UserDetail = z.output<typeof userDetail>;

export const usersContract = {
  'GET /api/admin/users': {
    summary: 'Every account, and the names of the rosters’ groups',
    access: 'admin',
    input: query,
    output: listOf(userRow).extend({ groups: z.array(z.string()) }),
  },
  'GET /api/admin/users.csv': { summary: 'The whole list as CSV', access: 'admin', input: query, output: 'file' },
  'GET /api/admin/users/{id}': {
    summary: 'One account, with its gamification data',
    access: 'admin',
    input: one,
    output: userDetail,
  },
  'GET /api/admin/users/{id}/rewards': {
    summary: 'The account’s ledger entries that changed one balance, newest first',
    access: 'admin',
    input: history.input.extend(one.shape),
    output: history.output,
  },
  'GET /api/admin/users/{id}/security-events': {
    summary: 'The account’s sign-ins and changes of credentials, newest first',
    access: 'admin',
    input: events.input.extend(one.shape),
    output: events.output,
  },
  'POST /api/admin/users/{id}/confirm': { summary: 'Confirm the account’s address', access: 'admin', input: one },
  'POST /api/admin/users/{id}/invitation': {
    summary: 'Mail a new invitation to someone who has not accepted theirs',
    access: 'admin',
    input: one,
  },
  'DELETE /api/admin/users/{id}/sign-ins': {
    summary: 'End every sign-in of the account, and revoke its API tokens',
    access: 'admin',
    input: one,
  },
  'PUT /api/admin/users/{id}/hidden': {
    summary: 'Keep the account out of rankings and solve counts, or let it back in',
    access: 'admin',
    input: one.extend({ hidden: z.boolean() }),
  },
  'POST /api/admin/users/{id}/reset': {
    summary: 'Reset parts of the account’s gamification data, so that they can be earned again',
    access: 'admin',
    input: one.extend({
      parts: z.array(z.enum(RESET_PARTS)).min(1, 'field-required').max(4),
      reason: reason.default(''),
    }),
  },
  'PUT /api/admin/users/{id}/streaks/{kind}': {
    summary: 'Set the length of one streak',
    access: 'admin',
    input: one.extend({ kind: streakKind, days: wholeNumber(0, ADJUSTMENT_LIMITS.streakDays) }),
  },
  'POST /api/admin/users/{id}/coins': {
    summary: 'Give or take coins. A request that is repeated with the same `adjustmentId` counts once.',
    access: 'admin',
    input: one.extend({
      coins: wholeNumber(-ADJUSTMENT_LIMITS.coins, ADJUSTMENT_LIMITS.coins).refine(Boolean, 'adjustment-of-nothing'),
      reason: reason.min(1, 'field-required'),
      adjustmentId: z.string().min(1).max(100).optional(),
    }),
  },
  'PUT /api/admin/users/{id}/role': {
    summary: 'Change the account’s role, within ten minutes of signing in or reauthenticating',
    access: 'super-admin',
    input: one.extend({ role }),
  },
  'PUT /api/admin/users/{id}/ban': {
    summary: 'Ban the account, and end its sign-ins',
    access: 'super-admin',
    input: one.extend({ reason: reason.default('') }),
  },
  'DELETE /api/admin/users/{id}/ban': { summary: 'Lift a ban', access: 'super-admin', input: one },
  'DELETE /api/admin/users/{id}': {
    summary: 'Erase the account for good, within ten minutes of signing in or reauthenticating',
    access: 'super-admin',
    input: one,
  },
} as const satisfies Contract;
