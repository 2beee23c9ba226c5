import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPostgresDatabase } from '../../../api/test/site/postgres.ts';
import { runHisn } from './server-process.ts';

async function prepare(environment) {
  const { status, stderr } = await runHisn(['admin-link', 'unused@example.org'], environment);
  if (status !== 0) throw new Error(stderr);
}

/** Creates an embedded database with the built command, and one on PostgreSQL if that is there, for test files to copy. */
export default async function setup(project) {
  const scratch = await mkdtemp(join(tmpdir(), 'hisn-template-'));
  const folder = join(scratch, 'embedded');
  const postgres = process.env.TEST_DATABASE_URL ? await createPostgresDatabase() : null;
  await Promise.all([
    prepare({ HISN_DATA_DIR: folder }),
    postgres && prepare({ HISN_DATA_DIR: join(scratch, 'postgres'), DATABASE_URL: postgres.url }),
  ]);
  project.provide('template', { folder, database: postgres?.name });
  return async () => {
    await postgres?.drop();
    await rm(scratch, { recursive: true });
  };
}
