import { open } from 'node:fs/promises';
import { posix } from 'node:path';
import { crc32 } from 'node:zlib';
import { fromBufferPromise, openPromise, type Entry, type ZipFile } from 'yauzl';
import { Refusal } from '@hisn/domain';
import { MAX_DEPTH, SKIPPED_FOLDERS, type FileSource } from '../text/file-source.ts';
import { entryName } from './entry-name.ts';

export interface ZipLimits {
  readonly unpackedBytes: number;
  readonly files: number;
}

const ZIP_LIMITS: ZipLimits = { unpackedBytes: 2048 * 2 ** 20, files: 50_000 };

/** A zip that has passed its checks. Only the entry being read is in memory. A link is never followed. */
export interface Zip extends FileSource {
  /** The unpacked size of every file, by path. */
  readonly sizes: ReadonlyMap<string, number>;
}

const OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false };

const isLink = ({ externalFileAttributes }: Entry): boolean =>
  ((externalFileAttributes >>> 16) & 0o170000) === 0o120000;

async function startsAsZip(source: string | Uint8Array): Promise<boolean> {
  if (typeof source !== 'string') return Buffer.from(source.subarray(0, 2)).toString() === 'PK';
  const file = await open(source);
  try {
    return await startsAsZip((await file.read(Buffer.alloc(2), 0, 2, 0)).buffer);
  } finally {
    await file.close();
  }
}

async function openZip(source: string | Uint8Array): Promise<ZipFile> {
  try {
    return await (typeof source === 'string'
      ? openPromise(source, OPTIONS)
      : fromBufferPromise(Buffer.from(source.buffer, source.byteOffset, source.length), OPTIONS));
  } catch {
    throw new Refusal((await startsAsZip(source)) ? 'archive-cut-off' : 'archive-not-zip');
  }
}

/** The sizes here are only what the zip claims. An entry that unpacks to more is stopped as it is read. */
async function listEntries(zip: ZipFile, limits: ZipLimits): Promise<Map<string, Entry>> {
  if (zip.entryCount > limits.files) throw new Refusal('archive-too-many-files', { limit: limits.files });
  const entries = new Map<string, Entry>();
  let total = 0;
  try {
    for await (const entry of zip.eachEntry()) {
      const name = entryName(entry);
      if (name === '' || name.endsWith('/')) continue;
      if (entry.isEncrypted()) throw new Refusal('archive-encrypted');
      if (!entry.canDecodeFileData()) throw new Refusal('archive-compression-unknown', { name });
      total += entry.uncompressedSize;
      if (total > limits.unpackedBytes)
        throw new Refusal('archive-too-large', { limit: limits.unpackedBytes / 2 ** 20 });
      entries.set(name, entry);
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('archive-cut-off');
  }
  return entries;
}

async function unpack(zip: ZipFile, name: string, entry: Entry): Promise<Uint8Array> {
  const bytes = Buffer.alloc(entry.uncompressedSize);
  let filled = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) filled += (chunk as Buffer).copy(bytes, filled);
  } catch {
    throw new Refusal('archive-damaged', { name });
  }
  if (crc32(bytes) !== entry.crc32) throw new Refusal('archive-damaged', { name });
  return bytes;
}

function isSearched(path: string): boolean {
  const folders = path.split('/').slice(0, -1);
  return folders.length <= MAX_DEPTH && !folders.some((folder) => SKIPPED_FOLDERS.has(folder));
}

/**
 * Opens a zip, given as a path or as bytes, for as long as `use` runs. One that is cut off, has a path that leaves it,
 * or passes `limits` is refused before anything is unpacked; a damaged entry, when it is read.
 */
export async function readZip<Result>(
  source: string | Uint8Array,
  use: (zip: Zip) => Promise<Result>,
  limits = ZIP_LIMITS,
): Promise<Result> {
  const zip = await openZip(source);
  try {
    const entries = await listEntries(zip, limits);
    return await use({
      sizes: new Map([...entries].map(([name, entry]) => [name, entry.uncompressedSize])),
      find: async (name) =>
        [...entries.keys()].filter((path) => name.test(posix.basename(path)) && isSearched(path)).sort(),
      async read(within, path, maxBytes) {
        if (/^\.\.(\/|$)/.test(posix.normalize(path))) return { fault: 'outside' };
        const name = posix.join(within, path).normalize('NFC');
        const entry = entries.get(name);
        if (!entry) return { fault: 'missing' };
        if (isLink(entry)) return { fault: 'outside' };
        return entry.uncompressedSize > maxBytes ? { fault: 'too-large' } : { bytes: await unpack(zip, name, entry) };
      },
    });
  } finally {
    zip.close();
  }
}
