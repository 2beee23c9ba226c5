// How long the gradebook of 300 learners by 50 assignments takes, on a site of 100,000. The target is 300 ms.
// Usage: node api/bench/gradebook.js [LEARNERS ON THE SITE], after `npm run build`.
import { availableParallelism, loadavg } from 'node:os';
import { peopleOf, writeRows } from './made-up-rows.js';
import { withBenchSite } from './site/filled-site.js';
import { timeRequests } from './time-requests.js';

const [TARGET_MS, TRIES, IN_CLASS, ASSIGNMENTS] = [300, 15, 300, 50];
const learners = Math.max(IN_CLASS, Number(process.argv[2] ?? 100_000));

/** Half are modules, as far as the catalogue has them, and the rest are challenges. */
async function makeClass(site) {
  const { id } = await site.admin.ok('POST /api/teaching/classes', { name: 'Benchmark' });
  const { items } = await site.admin.ok('GET /api/teaching/classes/{id}/assignable', { id });
  const modules = items.filter(({ kind }) => kind === 'module').slice(0, ASSIGNMENTS / 2);
  const challenges = (await site.addChallenges(ASSIGNMENTS - modules.length)).map((id) => ({ kind: 'challenge', id }));
  const rules = { dueAt: new Date(Date.now() - 86_400_000).toISOString(), maxAttempts: 5, hintPenalty: 10 };
  for (const { kind, id: itemId } of [...modules, ...challenges])
    await site.admin.ok('POST /api/teaching/classes/{id}/assignments', { id, kind, itemId, ...rules });
  return id;
}

/** Every cell of the class has work in it. Everyone else on the site has worked on a tenth of the same items. */
const workOf = (classId) => `
  INSERT INTO class_members (class_id, user_id, joined_at) SELECT '${classId}', id, now() FROM people WHERE n <= ${IN_CLASS};

  CREATE TEMP TABLE work AS
    SELECT p.id, n + position AS turn, a.id AS assignment_id, kind, item_id, now() - (n % 70) * interval '1 hour' AS at, n <= ${IN_CLASS} AS in_class
    FROM people p JOIN assignments a ON n <= ${IN_CLASS} OR (n + position) % 10 = 0 ORDER BY position, n % 977;
  INSERT INTO challenge_progress (learner_id, challenge_id, seed, started_at, hints, wrong_attempts, solved_at)
    SELECT id, item_id, '', at - interval '20 minutes', '{a}', 2, CASE WHEN turn % 7 > 0 THEN at END FROM work WHERE kind = 'challenge';
  INSERT INTO challenge_attempts (learner_id, challenge_id, answer, outcome, at, flag_owner_id)
    SELECT id, item_id, 'guess', 'wrong', at, CASE WHEN turn % 499 = 0 THEN md5('1')::uuid END
    FROM work, generate_series(1, 2) WHERE kind = 'challenge';

  CREATE TEMP TABLE outlines AS
    SELECT id AS item_id, ARRAY(SELECT jsonb_array_elements(document->'sections')->>'id') AS sections FROM content WHERE kind = 'module';
  CREATE TEMP TABLE studies AS SELECT * FROM work JOIN outlines USING (item_id) WHERE kind = 'module';
  INSERT INTO module_progress (learner_id, module_id, completed_sections, started_at, last_accessed_at, completed_at)
    SELECT id, item_id, sections, at, at, CASE WHEN turn % 7 > 0 THEN at END FROM studies;
  INSERT INTO quiz_attempts (learner_id, module_id, section_id, correct, total, submitted_at)
    SELECT id, item_id, sections[cardinality(sections)], try * 2, 6, at FROM studies, generate_series(1, 2) AS try;
  INSERT INTO study_time (user_id, day, activity, module_id, seconds) SELECT id, at::date, 'reading', item_id, 900 FROM studies;
  INSERT INTO assignment_adjustments (assignment_id, user_id, extra_attempts, mark, note)
    SELECT assignment_id, id, 0, 80, '' FROM work WHERE in_class AND turn % 50 = 0;
`;

await withBenchSite({}, async (site) => {
  const id = await makeClass(site);
  await writeRows(site, peopleOf(learners), workOf(id));

  const paths = ['gradebook', 'gradebook/export?format=csv', 'gradebook/export?format=xlsx', 'skills'];
  const [slowest] = await timeRequests(
    site.admin,
    paths.map((path) => `/api/teaching/classes/${id}/${path}`),
    TRIES,
  );
  const book = await site.admin.ok('GET /api/teaching/classes/{id}/gradebook', { id });
  const marked = book.learners.flatMap(({ cells }) => cells).filter(({ score }) => score !== undefined).length;
  console.log(`${book.learners.length} learners by ${book.assignments.length} assignments, ${marked} cells with work`);
  console.log(`${learners} learners on the site. ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}.`);
  if (slowest > TARGET_MS) process.exitCode = 1;
});
