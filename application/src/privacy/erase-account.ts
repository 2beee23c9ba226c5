import { Refusal } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import type { Input } from '../contract/endpoints.ts';
import { withdrawFriendNotices } from '../friends/friends.ts';
import type { Ports } from '../ports.ts';
import { requireRecentProof } from '../security/reauthenticate.ts';
import { closeBilling } from '../subscriptions/own-subscription.ts';

/** Erases an account for good, at its owner's wish or an admin's. */
export const eraseAccount =
  (ports: Ports) =>
  (userId: string): Promise<void> =>
    ports.atomically(async () => {
      const { users, signIns, personalData } = ports;
      const user = await users.byId(userId);
      if (!user) throw new Refusal('not-found');
      await users.keepAnotherSuperAdmin(userId);
      await signIns.endAll(userId);
      await closeBilling(ports)(userId);
      await ports.groups.unseat({ userId });
      await withdrawFriendNotices(ports, userId);
      await personalData.erase(userId, user.email);
    });

export const eraseOwnAccount =
  (ports: Ports) =>
  async (learner: Learner, { email }: Input<'POST /api/account/erase'>): Promise<void> => {
    if (email !== learner.email) throw Refusal.ofField('email', 'not-your-address');
    requireRecentProof(ports, learner);
    await eraseAccount(ports)(learner.id);
  };
