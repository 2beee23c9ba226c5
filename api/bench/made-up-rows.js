/** Makes `count` confirmed learners who joined evenly over 500 days, and lists them in `people (n, id, name, email, joined)`. */
export const peopleOf = (count) => `
  CREATE TEMP TABLE people AS
    SELECT n, md5(n::text)::uuid AS id, 'learner' || n AS name, 'learner' || n || '@example.org' AS email,
      now() - interval '21 days' - (n % 480) * interval '1 day' - (n % 1439) * interval '1 minute' AS joined
    FROM generate_series(1, ${count}) AS n;
  ANALYZE people;
  INSERT INTO learners (id) SELECT id FROM people;
  INSERT INTO users (id, email, username, username_key, full_name, search_name, role, confirmed_at, language, time_zone, created_at)
    SELECT id, email, name, name, 'Learner ' || n, name || ' learner ' || n, 'learner', joined, 'en', 'Asia/Muscat', joined FROM people;
`;

/** Writes straight into the site's database, and leaves it as it would be after a quiet night. */
export const writeRows = (site, ...statements) =>
  site.sql(async (db) => {
    // Checking each foreign key would take most of the time.
    await db.query("SET session_replication_role = replica; SET work_mem = '256MB'; SET jit = off");
    for (const text of [...statements, 'VACUUM ANALYZE', 'CHECKPOINT']) await db.query(text);
  });
