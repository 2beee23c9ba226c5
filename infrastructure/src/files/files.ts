import { createHash } from 'node:crypto';
import type { Files } from '@hisn/application/files/ports.ts';
import { sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { REFERRED_IDS } from './references.ts';

/** A download holds one chunk in memory at a time, however large its file. */
const CHUNK_BYTES = 512 * 1024;

export function createFiles({ db, clock }: Pick<Platform, 'db' | 'clock'>): Files {
  async function* chunksOf(id: string, size: number): AsyncIterable<Uint8Array> {
    for (let position = 0; position * CHUNK_BYTES < size; position++) {
      yield await db.value<Uint8Array>(
        sql`SELECT bytes FROM file_chunks WHERE file_id = ${id} AND position = ${position}`,
      );
    }
  }

  return {
    async put({ bytes, contentType, ownerId }) {
      const id = createHash('sha256')
        .update(`${ownerId ?? ''}\n${contentType}\n`)
        .update(bytes)
        .digest('hex');
      await db.atomically(async () => {
        // Uploading it again dates it afresh, so that it is not removed as unused before it can be used.
        const isNew = await db.value<boolean>(sql`
          INSERT INTO files (id, content_type, size, owner_id, created_at)
          VALUES (${id}, ${contentType}, ${bytes.length}, ${ownerId}, ${clock.now()})
          ON CONFLICT (id) DO UPDATE SET created_at = excluded.created_at RETURNING xmax = 0`);
        for (let position = 0; isNew && position * CHUNK_BYTES < bytes.length; position++) {
          const chunk = Buffer.from(bytes.subarray(position * CHUNK_BYTES, (position + 1) * CHUNK_BYTES));
          await db.run(sql`INSERT INTO file_chunks (file_id, position, bytes) VALUES (${id}, ${position}, ${chunk})`);
        }
      });
      return id;
    },

    async open(id) {
      const file = await db.row<{ contentType: string; size: number; ownerId: string | null }>(
        sql`SELECT content_type, size, owner_id FROM files WHERE id = ${id}`,
      );
      return file && { ...file, bytes: chunksOf(id, file.size) };
    },

    async remove(id) {
      await db.run(sql`DELETE FROM files WHERE id = ${id}`);
    },

    async removeUnused(moment) {
      await db.run(sql`
        DELETE FROM files WHERE created_at < ${moment}
          AND id = ANY(ARRAY(SELECT id FROM files EXCEPT (${REFERRED_IDS})))`);
    },
  };
}
