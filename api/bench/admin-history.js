// A site's history for admin-pages.js. It reads the table `people`.
const SOLVES_EACH = 20;

/** Each learner came back on 20 days since joining, and solved one challenge on each. */
export const HISTORY = `
  CREATE TEMP TABLE items AS
    SELECT kind, id, document, row_number() OVER (PARTITION BY kind ORDER BY id) - 1 AS place, count(*) OVER (PARTITION BY kind) AS total
    FROM content WHERE kind IN ('challenge', 'achievement', 'module');
  CREATE TEMP TABLE solves AS
    SELECT p.n, p.id, turn, c.id AS challenge, joined + (now() - joined) * power(turn / ${SOLVES_EACH}.0, 1 + (n % 3) / 9.0) * (1 - (n % 7) / 20.0) AS at
    FROM people p CROSS JOIN generate_series(1, ${SOLVES_EACH}) AS turn
    JOIN items c ON c.kind = 'challenge' AND c.place = (n + turn) % (SELECT max(total) FROM items WHERE kind = 'challenge');

  INSERT INTO ledger (learner_id, action, thing, era, xp, points, coins, counts, earned_at)
    SELECT id, action, thing, 0, xp, points, points / 10, '{}', at FROM solves,
      LATERAL (VALUES ('challenge-solved', challenge, 50, 100, true), ('daily-login', turn::text, 5, 0, true),
        ('streak-kept', 'login/' || turn, 10, 0, turn % 5 = 0), ('achievement-unlocked', 'first-challenge/1', 10, 0, turn = 1))
        AS entry (action, thing, xp, points, happens)
    WHERE happens ORDER BY at;
  INSERT INTO standings (learner_id, xp, points, coins, paid_level, streaks, freezes, milestones, tallies, achievements, capped, eras)
    SELECT id, n % 20000, 2000, 300, 1, jsonb_build_object('login', streak, 'learning', streak, 'daily-challenge', streak), n % 3, '[]', '{}',
      (SELECT jsonb_object_agg(id, 1) FROM items WHERE kind = 'achievement' AND place < 10), 'null', '{}'
    FROM people, jsonb_build_object('current', n % 40, 'longest', n % 40 + 5, 'counted', null,
      'lastDay', to_char(now() - (n % 30) * interval '1 day', 'YYYY-MM-DD')) AS streak;

  INSERT INTO challenge_progress (learner_id, challenge_id, seed, started_at, solved_at) SELECT id, challenge, '', at, at FROM solves;
  INSERT INTO challenge_attempts (learner_id, challenge_id, answer, outcome, at, flag_owner_id)
    SELECT id, challenge, 'hisn{' || (n::bigint * n % 499) || '}', outcome, at, CASE WHEN outcome = 'wrong' AND (n + turn) % 1000 = 0 THEN md5('1')::uuid END
    FROM solves, unnest(ARRAY['correct', 'wrong']) AS outcome WHERE outcome = 'correct' OR turn % 2 = 0 ORDER BY at;

  INSERT INTO module_progress (learner_id, module_id, completed_sections, current_section_id, started_at, last_accessed_at, completed_at)
    SELECT p.id, m.id, '{}', m.document->'sections'->(n % 4)->>'id', joined, joined, CASE WHEN n % 3 = 0 THEN joined END
    FROM people p JOIN items m ON m.kind = 'module' AND (n + m.place) % m.total < 2;
  CREATE TEMP TABLE questions AS
    SELECT id AS module_id, question #>> '{}' AS id FROM items, jsonb_path_query(document, '$.sections[*].questions[*].id') AS question;
  INSERT INTO question_answers (learner_id, source_kind, source_id, question_id, given, correct, first_try, answered_at)
    SELECT learner_id, 'module', module_id, q.id, jsonb_build_array(pick), pick = 0, true, started_at
    FROM module_progress JOIN questions q USING (module_id), abs(hashtext(learner_id || q.id) % 3) AS pick WHERE completed_at IS NOT NULL;
`;
