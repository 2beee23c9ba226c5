import type { SignedInUser, SignIns } from '@hisn/application/accounts/ports.ts';
import { ACCOUNT_CHANGED } from '@hisn/application/live/ports.ts';
import { batched, batchedRows } from '../database/batched.ts';
import { sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';

/** The columns of `users u` that every request needs. */
export const SIGNED_IN_USER = sql`
  u.id, u.email, u.username, u.full_name, u.avatar_url, u.role, u.confirmed_at, u.hidden, u.has_second_factor,
  u.premium_until, u.business_until, u.time_zone, u.created_at`;

export function createSignIns({ db, clock, live }: Platform): SignIns {
  const find = batchedRows<SignedInUser, 'digest' | 'idleBefore'>(
    db,
    { digest: 'text', idleBefore: 'timestamptz' },
    ({ digest, idleBefore }) => sql`
      SELECT s.id AS sign_in_id, s.last_seen_at, s.proved_at, ${SIGNED_IN_USER}
      FROM sign_ins s JOIN users u ON u.id = s.user_id
      WHERE s.token_digest = ${digest} AND s.expires_at > ${clock.now()} AND s.last_seen_at > ${idleBefore}
        AND u.banned_at IS NULL`,
  );

  return {
    async start({ userId, digest, address, userAgent, expiresAt }) {
      const now = clock.now();
      await db.run(sql`
      INSERT INTO sign_ins (user_id, token_digest, address, user_agent, created_at, last_seen_at, proved_at, expires_at)
      VALUES (${userId}, ${digest}, ${address}, ${userAgent}, ${now}, ${now}, ${now}, ${expiresAt})`);
    },

    find: async (digest, idleBefore) => (await find({ digest, idleBefore }))[0] ?? null,

    // A row that is locked is being ended or renewed, and waiting for several could deadlock.
    touch: batched<string, void>(db, async (ids) => {
      await db.run(sql`
        UPDATE sign_ins SET last_seen_at = ${clock.now()}
        WHERE id = ANY(ARRAY(SELECT id FROM sign_ins WHERE id = ANY(${ids}::uuid[]) FOR NO KEY UPDATE SKIP LOCKED))`);
      return [];
    }),

    async noteProof(signInId, digest) {
      await db.run(
        sql`UPDATE sign_ins SET proved_at = ${clock.now()}, token_digest = ${digest} WHERE id = ${signInId}`,
      );
    },

    async end(userId, signInId) {
      const ended = (await db.run(sql`DELETE FROM sign_ins WHERE user_id = ${userId} AND id = ${signInId}`)) > 0;
      if (ended) live.toUser(userId, ACCOUNT_CHANGED);
      return ended;
    },

    async endAll(userId, exceptSignInId) {
      await db.run(
        sql`DELETE FROM sign_ins WHERE user_id = ${userId} AND id IS DISTINCT FROM ${exceptSignInId ?? null}`,
      );
      live.toUser(userId, ACCOUNT_CHANGED);
    },

    knowsAddress: (email, address) =>
      db.value(sql`
      SELECT EXISTS (SELECT FROM sign_ins s JOIN users u ON u.id = s.user_id WHERE u.email = ${email} AND s.address = ${address})`),

    async removeExpired(idleBefore) {
      await db.run(sql`DELETE FROM sign_ins WHERE expires_at <= ${clock.now()} OR last_seen_at <= ${idleBefore}`);
    },
  };
}
