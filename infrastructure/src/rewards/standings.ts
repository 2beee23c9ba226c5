import type { Standings } from '@hisn/application/rewards/ports.ts';
import { ledgerKey, newStanding, Refusal, type Deed, type Entry, type Once, type Standing } from '@hisn/domain';
import { rowsOfEach } from '../database/batched.ts';
import type { Database } from '../database/database.ts';
import { jointly } from '../database/shared-transaction.ts';
import { fewRows, json, prepared, sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { saveOutcomes, type AccountOutcome } from './save-outcomes.ts';

type Stored = Omit<Standing, 'achievements' | 'timeZone' | 'scores' | 'paid' | 'turn'> & {
  readonly achievements: Record<string, number>;
};
type StandingRow = Stored & Pick<Standing, 'timeZone'>;

/** From `standings s` and `users u`. */
const STANDING_COLUMNS = sql`u.time_zone, s.xp, s.points, s.coins, s.paid_level, s.streaks, s.freezes,
  s.milestones, s.tallies, s.achievements, s.capped, s.eras`;

/** An account without a row of `standings` has null in all of its columns. */
function readStanding(row: StandingRow): Standing {
  const fresh = newStanding(row.timeZone);
  return row.xp === null ? fresh : { ...fresh, ...row, achievements: new Map(Object.entries(row.achievements)) };
}

type LockedRow = StandingRow & Pick<Standing, 'scores' | 'turn'> & { readonly paid: Entry[] };

function locking(db: Database): Standings['lock'] {
  const read = rowsOfEach<LockedRow, 'id' | 'things'>(
    db,
    { id: 'uuid', things: 'jsonb' },
    ({ id, things }) => sql`
      SELECT ${STANDING_COLUMNS}, nextval('score_turns') AS turn,
        (SELECT coalesce(json_object_agg(board, periods), '{}') FROM scores WHERE learner_id = u.id) AS scores,
        (SELECT coalesce(json_agg(json_build_object('action', action, 'thing', thing, 'era', era)), '[]')
         FROM jsonb_to_recordset(${things}) AS once (action text, thing text),
           LATERAL (SELECT era FROM ledger l WHERE (l.learner_id, l.action, l.thing) = (u.id, once.action, once.thing)
                    ORDER BY era DESC LIMIT 1) AS latest) AS paid
      FROM users u LEFT JOIN standings s ON s.learner_id = u.id WHERE u.id = ${id}`,
  );
  const lockAndRead = jointly(db, async (asks: { id: string; things: Once[] }[]) => {
    const ids = fewRows(
      asks.map(({ id }) => ({ id })),
      'id uuid',
    );
    // Two statements: one that both waited and read would see the other tables as they were before it waited.
    await db.run(
      prepared(sql`SELECT FROM learners JOIN ${ids} AS asked USING (id) ORDER BY id FOR NO KEY UPDATE OF learners`),
    );
    return read(asks);
  });

  return async (id, things) => {
    const [row] = await lockAndRead({ id, things: things.map(({ action, thing }) => ({ action, thing })) });
    if (!row) throw new Refusal('not-found');
    return { ...readStanding(row), scores: row.scores, turn: row.turn, paid: new Set(row.paid.map(ledgerKey)) };
  };
}

function saving(db: Database, clock: Platform['clock']): Standings['save'] {
  const save = jointly<AccountOutcome, void>(db, async (outcomes) => {
    await db.run(prepared(saveOutcomes(outcomes, clock.now())));
    return [];
  });
  return (id, before, outcome) => save({ id, before, ...outcome });
}

export const createStandings = ({ db, clock }: Platform): Standings => ({
  lock: locking(db),
  save: saving(db, clock),

  async peek(accountId) {
    const row = await db.row<StandingRow>(
      prepared(sql`
        SELECT ${STANDING_COLUMNS} FROM standings s JOIN users u ON u.id = s.learner_id WHERE u.id = ${accountId}`),
    );
    return row && readStanding(row);
  },

  async after(accountId, limit, activeSince) {
    const rows = await db.rows<StandingRow & { id: string }>(sql`
      SELECT u.id, ${STANDING_COLUMNS} FROM standings s JOIN users u ON u.id = s.learner_id
      WHERE ${accountId ? sql`s.learner_id > ${accountId} AND u.id > ${accountId}` : sql`true`}
        AND ${activeSince ? sql`jsonb_path_exists(s.streaks, '$.*.lastDay ? (@ >= $day)', ${json({ day: activeSince })})` : sql`true`}
      ORDER BY s.learner_id LIMIT ${limit}`);
    return rows.map(({ id, ...row }) => ({ id, standing: readStanding(row) }));
  },

  async keepWaiting(guestId, deeds) {
    await db.run(sql`
      INSERT INTO waiting_deeds (learner_id, action, thing, deed)
      SELECT ${guestId}, deed->>'action', deed->>'thing', deed FROM jsonb_array_elements(${json(deeds)}) AS deed
      ON CONFLICT DO NOTHING`);
  },

  waiting: (guestId) =>
    db.value<Deed[]>(
      sql`SELECT coalesce(json_agg(deed ORDER BY id), '[]') FROM waiting_deeds WHERE learner_id = ${guestId}`,
    ),
});
