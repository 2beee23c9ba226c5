import type { UserRow } from '@hisn/application/contract/users.ts';
import { idleAction } from '../../stories/actions.ts';
import { idleProof } from '../security/security-samples.ts';
import type { UserActions } from './user-actions.tsx';

export const sampleUser: UserRow = {
  id: '1',
  email: 'maryam@example.org',
  username: 'maryam',
  fullName: 'مريم البلوشي',
  role: 'learner',
  tier: 'premium',
  status: 'active',
  hidden: false,
  group: 'Section A',
  points: 1250,
  joinedAt: '2026-09-01T08:00:00Z',
  lastSeenAt: '2026-11-02T08:00:00Z',
};

export const sampleUserActions: UserActions = {
  viewer: { id: '0', role: 'super-admin' },
  confirm: idleAction(),
  invite: idleAction(),
  endSignIns: idleAction(),
  hide: idleAction(),
  show: idleAction(),
  liftBan: idleAction(),
  remove: idleAction(),
  ban: idleAction(),
  setRole: idleAction(),
  reset: idleAction(),
  proof: idleProof,
};
