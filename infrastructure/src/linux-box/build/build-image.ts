import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { BOX_DISK_BYTES, ChunkedDisk, DISK_CHUNK_BYTES, type BoxBuildStep } from '@hisn/domain';
import type { Environment } from '../../platform/config.ts';
import { hashOf, writeImage, type BoxPackage } from '../image-file.ts';
import { downloadPackages } from './download-packages.ts';
import { firstBoot } from './first-boot.ts';
import { makeDisk } from './make-disk.ts';
import { prepareKernel, type BootFiles } from './prepare-kernel.ts';
import { recipeHash } from './recipe.ts';
import { describePackage, extract, unpackPackages } from './unpack-packages.ts';

export type BuildProgress = (step: BoxBuildStep, fraction: number) => void;

const ZEROS = Buffer.alloc(DISK_CHUNK_BYTES);
const CHUNKS = BOX_DISK_BYTES / DISK_CHUNK_BYTES;

/** Boots the disk in `diskFile`, and writes the image of the running box. */
async function bootAndPack(
  { boot, diskFile, packages }: { boot: BootFiles; diskFile: string; packages: BoxPackage[] },
  file: string,
  progress: BuildProgress,
): Promise<void> {
  const descriptor = openSync(diskFile, 'r');
  const pristine = (index: number): Uint8Array => {
    const chunk = new Uint8Array(DISK_CHUNK_BYTES);
    readSync(descriptor, chunk, 0, chunk.length, index * DISK_CHUNK_BYTES);
    return chunk;
  };
  try {
    const disk = new ChunkedDisk(BOX_DISK_BYTES, pristine);
    progress('boot', 0);
    const state = await firstBoot(boot, disk, (fraction) => progress('boot', fraction));

    const parts = new Map<string, Uint8Array>();
    const add = async (bytes: Uint8Array): Promise<string> => {
      const packed = await promisify(gzip)(bytes);
      const name = hashOf(packed);
      parts.set(name, packed);
      return name;
    };
    progress('pack', 0);
    const snapshot = await add(state);
    const chunks: (string | null)[] = [];
    for (let index = 0; index < CHUNKS; index++) {
      const chunk = disk.changed(index) ?? pristine(index);
      chunks.push(ZEROS.equals(chunk) ? null : await add(chunk));
      progress('pack', index / CHUNKS);
    }
    await writeImage(
      file,
      { builtAt: new Date().toISOString(), recipe: recipeHash(), packages, snapshot, disk: chunks },
      parts,
    );
  } finally {
    closeSync(descriptor);
  }
}

/** Builds the image `file` from Debian's packages, using the empty folder `work`. It needs no privilege. */
export async function buildImage(
  work: string,
  file: string,
  environment: Environment,
  progress: BuildProgress,
): Promise<void> {
  const [root, kernel, diskFile] = [join(work, 'root'), join(work, 'kernel'), join(work, 'disk')];
  progress('download', 0);
  const downloaded = await downloadPackages(join(work, 'apt'), environment, (fraction) =>
    progress('download', fraction),
  );

  const owners = await unpackPackages(downloaded.system, root, (fraction) => progress('unpack', 0.7 * fraction));
  for (const archive of downloaded.boot) await extract(archive, kernel);
  const packages: BoxPackage[] = [];
  for (const archive of [...downloaded.system, ...downloaded.boot]) packages.push(await describePackage(archive));
  const boot = await prepareKernel(kernel, root);
  progress('unpack', 0.9);
  await makeDisk(root, owners, diskFile);

  await bootAndPack({ boot, diskFile, packages }, file, progress);
}
