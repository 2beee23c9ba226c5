import type { CompetitionLog } from '@hisn/application/competitions/ports.ts';
import { loggedAnswer, paceStatement } from '../challenges/attempt-statement.ts';
import { containsWords, pageOfRows } from '../database/page-of-rows.ts';
import { json, prepared, sql, type Sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { revise } from './competitions.ts';

const BATCH = 5000;

/** The upserts decide under their rows' locks, so a solve counts once and limits hold for any number of answers at once. */
function submitStatement(competitionId: string, submission: Parameters<CompetitionLog['submit']>[1], now: Date): Sql {
  const { teamId, userId, challengeId, answer, outcome, flagTeamId, isFind, maxAttempts } = submission;
  const wrong = outcome === 'wrong' ? 1 : 0;
  const given = sql`(SELECT ${userId}::uuid AS learner_id, ${wrong}::integer AS wrong) AS given`;
  return sql`
    WITH pace AS (${paceStatement(given, now)}), progress AS (
      INSERT INTO competition_progress AS old (team_id, challenge_id, wrong, found, solved)
      SELECT ${teamId}, ${challengeId}, ${wrong}, ${isFind ? [answer] : []}, ${outcome === 'correct'} FROM pace
      ON CONFLICT (team_id, challenge_id) DO UPDATE SET
        wrong = old.wrong + excluded.wrong, found = old.found || excluded.found, solved = excluded.solved
      WHERE NOT old.solved AND coalesce(old.wrong < ${maxAttempts}, true)
      RETURNING team_id, challenge_id, solved
    ), numbered AS (
      UPDATE competitions SET last_entry = last_entry + 1 FROM progress WHERE id = ${competitionId} AND solved
      RETURNING id, last_entry
    ), scored AS (
      INSERT INTO competition_entries (competition_id, number, team_id, kind, challenge_id, label, value, at)
      SELECT id, last_entry, team_id, 'solve', challenge_id, '', 0, ${now} FROM numbered, progress
    )
    INSERT INTO competition_submissions (competition_id, team_id, user_id, challenge_id, answer, outcome, flag_team_id, at)
    SELECT ${competitionId}, team_id, ${userId}, challenge_id, ${loggedAnswer(answer)}, ${outcome}, ${flagTeamId}, ${now} FROM progress`;
}

export const createCompetitionLog = ({ db, clock }: Platform): CompetitionLog => ({
  progress: async (teamId, challengeId) =>
    (await db.row(
      prepared(
        sql`SELECT wrong, found, solved FROM competition_progress WHERE team_id = ${teamId} AND challenge_id = ${challengeId}`,
      ),
    )) ?? { wrong: 0, found: [], solved: false },

  submit: async (competitionId, given) =>
    (await db.run(prepared(submitStatement(competitionId, given, clock.now())))) > 0,

  async add(competitionId, { teamId, kind, challengeId, label, value }) {
    await db.run(sql`
      WITH numbered AS (UPDATE competitions SET last_entry = last_entry + 1 WHERE id = ${competitionId} RETURNING id, last_entry)
      INSERT INTO competition_entries (competition_id, number, team_id, kind, challenge_id, label, value, at)
      SELECT id, last_entry, ${teamId}, ${kind}, ${challengeId}, ${label}, ${value}, ${clock.now()} FROM numbered
      ON CONFLICT DO NOTHING`);
  },

  removeAward: (competitionId, number) =>
    db.atomically(async () => {
      await db.run(revise(competitionId));
      return db.row(sql`
        DELETE FROM competition_entries WHERE competition_id = ${competitionId} AND number = ${number} AND kind = 'award'
        RETURNING team_id, label, value`);
    }),

  restore: (competitionId, entries, submissions) =>
    db.atomically(async () => {
      for (let from = 0; from < entries.length; from += BATCH) {
        await db.run(sql`
          INSERT INTO competition_entries (competition_id, number, team_id, kind, challenge_id, label, value, at)
          SELECT ${competitionId}, number, "teamId", kind, "challengeId", label, value, to_timestamp(at / 1000)
          FROM jsonb_to_recordset(${json(entries.slice(from, from + BATCH))})
            AS entry (number integer, "teamId" uuid, kind text, "challengeId" text, label text, value integer, at numeric)`);
      }
      for (let from = 0; from < submissions.length; from += BATCH) {
        const rows = submissions.slice(from, from + BATCH).map((row) => ({ ...row, answer: loggedAnswer(row.answer) }));
        await db.run(sql`
          INSERT INTO competition_submissions (competition_id, team_id, user_id, challenge_id, answer, outcome, at)
          SELECT ${competitionId}, "teamId", "userId", "challengeId", answer, outcome, to_timestamp(at / 1000)
          FROM jsonb_to_recordset(${json(rows)})
            AS given ("teamId" uuid, "userId" uuid, "challengeId" text, answer text, outcome text, at numeric)`);
      }
      await db.run(sql`
        INSERT INTO competition_progress (team_id, challenge_id, wrong, found, solved)
        SELECT team_id, challenge_id, 0, '{}', true FROM competition_entries WHERE competition_id = ${competitionId} AND kind = 'solve'`);
      await db.run(sql`UPDATE competitions SET last_entry = ${entries.length} WHERE id = ${competitionId}`);
    }),

  search: (competitionId, { search, outcome, teamIds, challengeIds, ...query }) =>
    pageOfRows(db, query, {
      select: sql`sent.id, team_id, user_id, username, challenge_id, answer, outcome, flag_team_id, at`,
      from: sql`competition_submissions AS sent LEFT JOIN users ON users.id = user_id`,
      where: [
        sql`competition_id = ${competitionId}`,
        outcome && (outcome === 'shared' ? sql`flag_team_id IS NOT NULL` : sql`outcome = ${outcome}`),
        search &&
          sql`team_id = ANY(${teamIds}) OR challenge_id = ANY(${challengeIds}) OR strpos(lower(answer), lower(${search})) > 0
            OR ${containsWords(sql`username_key`, search) ?? sql`false`}`,
      ],
      sorts: { at: sql`at` },
      tieBreak: sql`sent.id`,
    }),
});
