import { changePair, friendMade, MAX_FRIENDS, Refusal, relationOf, type FriendMove, type Relation } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import type { Input, Result } from '../contract/endpoints.ts';
import { pageOf, type Paging } from '../contract/fields.ts';
import { FRIENDS_CHANGED } from '../contract/friends.ts';
import type { Limit } from '../platform/ports.ts';
import type { Ports } from '../ports.ts';
import { friendAccepted, friendRequested } from './notices.ts';

const REQUESTS: Limit = { name: 'friend-requests', max: 60, windowSeconds: 3600 };

/** It keeps someone who asks, cancels and asks again from ringing the bell each time. */
const keyOf = (kind: { name: string }, senderId: string): string => `${kind.name}/${senderId}`;

/** Part of erasing an account: other people's notifications name it. */
export async function withdrawFriendNotices({ notifications }: Ports, senderId: string): Promise<void> {
  for (const kind of [friendRequested, friendAccepted]) await notifications.withdraw(keyOf(kind, senderId));
}

export const listFriends =
  ({ friendships }: Ports) =>
  async (learner: Learner, paging: Paging): Promise<Result<'GET /api/friends'>> => {
    const known = (await friendships.of(learner.id)).flatMap((other) => {
      const relation = relationOf(other);
      return relation ? [{ ...other, relation }] : [];
    });
    return pageOf(known, paging);
  };

export const moveFriend =
  ({ friendships, users, notifications, rewards, live, atomically }: Ports) =>
  (learner: Learner, otherId: string, move: FriendMove): Promise<Relation | null> =>
    atomically(async () => {
      const other = await users.byId(otherId);
      if (!other) throw new Refusal('not-found');
      if (other.id === learner.id) throw new Refusal('friend-is-you');
      await friendships.lock(learner.id, other.id);
      const known = await friendships.of(learner.id);
      const before = known.find(({ userId }) => userId === other.id) ?? { mine: null, theirs: null };
      const after = changePair(before, move);
      const asks = after.mine === 'asked' && before.mine !== 'asked';
      if (asks && known.filter(({ mine }) => mine === 'asked').length >= MAX_FRIENDS) {
        throw new Refusal('too-many-friends', { limit: MAX_FRIENDS });
      }

      await friendships.save(learner.id, other.id, after);
      if (asks && after.theirs !== 'blocked') {
        const kind = after.theirs === 'asked' ? friendAccepted : friendRequested;
        await notifications.send(other.id, kind, { username: learner.username }, { key: keyOf(kind, learner.id) });
      }
      if (asks && after.theirs === 'asked') {
        await rewards.grant(learner, friendMade(other));
        await rewards.grant(other.id, friendMade(learner));
      }
      for (const { id } of [learner, other]) live.toUser(id, FRIENDS_CHANGED);
      return relationOf(after);
    });

export const requestFriend =
  (ports: Ports) =>
  async (learner: Learner, { username }: Input<'POST /api/friends'>): Promise<Result<'POST /api/friends'>> => {
    await ports.limits.take(REQUESTS, learner.id);
    const other = await ports.users.byUsername(username);
    if (!other || other.bannedAt) throw Refusal.ofField('username', 'no-such-username');
    return { relation: await moveFriend(ports)(learner, other.id, 'request') };
  };
