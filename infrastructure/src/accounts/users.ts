import type { User, Users } from '@hisn/application/accounts/ports.ts';
import { ACCOUNT_CHANGED } from '@hisn/application/live/ports.ts';
import { foldForSearch, Refusal, usernameKey } from '@hisn/domain';
import { violates } from '../database/failures.ts';
import { sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { userEntity } from './entities.ts';

/** The columns by which an account's names are looked up. */
function nameKeys({ username, fullName }: Pick<User, 'username' | 'fullName'>): {
  usernameKey: string;
  searchName: string;
} {
  return { usernameKey: usernameKey(username), searchName: foldForSearch(`${username} ${fullName}`) };
}

export const createUsers = ({ db, clock, live }: Platform): Users => ({
  byId: (id) => db.repository(userEntity).findOneBy({ id }),
  byEmail: (email) => db.repository(userEntity).findOneBy({ email }),
  byUsername: (username) => db.repository(userEntity).findOneBy({ usernameKey: usernameKey(username) }),
  hasSuperAdmin: () => db.repository(userEntity).existsBy({ role: 'super-admin' }),
  firstJoinedAt: () => db.value(sql`SELECT min(created_at) FROM users`),
  adminIds: () =>
    db.value(
      sql`SELECT ARRAY(SELECT id::text FROM users WHERE role IN ('admin', 'super-admin') AND banned_at IS NULL)`,
    ),

  async keepAnotherSuperAdmin(id) {
    // Locked, so that two who remove each other at once cannot both succeed.
    const holders = await db.rows<{ id: string }>(sql`
      SELECT id FROM users WHERE role = 'super-admin' AND banned_at IS NULL ORDER BY id FOR NO KEY UPDATE`);
    if (holders.length === 1 && holders[0]?.id === id) throw new Refusal('last-super-admin');
  },

  create(user) {
    const keys = nameKeys(user);
    // The foreign key is checked when the statement ends, by which time the learner's row is there.
    return db.row<User>(sql`
      WITH created AS (
        INSERT INTO users (id, email, username, username_key, full_name, search_name, password_hash, role,
                           confirmed_at, language, time_zone, created_at)
        VALUES (gen_random_uuid(), ${user.email}, ${user.username}, ${keys.usernameKey}, ${user.fullName},
                ${keys.searchName}, ${user.passwordHash}, ${user.role}, ${user.confirmedAt}, ${user.language},
                ${user.timeZone}, ${clock.now()})
        ON CONFLICT DO NOTHING RETURNING *
      ), learner AS (INSERT INTO learners (id) SELECT id FROM created)
      SELECT * FROM created`);
  },

  async update(id, changes) {
    const users = db.repository(userEntity);
    const renames = changes.username !== undefined || changes.fullName !== undefined;
    const old = renames ? await users.findOneByOrFail({ id }) : null;
    const keys =
      old && nameKeys({ username: changes.username ?? old.username, fullName: changes.fullName ?? old.fullName });
    await users.update({ id }, { ...changes, ...keys }).catch((error: unknown) => {
      throw violates(error, 'users_username') ? Refusal.ofField('username', 'username-taken') : error;
    });
    live.toUser(id, ACCOUNT_CHANGED);
  },
});
