import { z } from 'zod';
import { BOX_BUILD_STEPS, MAX_BOX_IMAGE_BYTES } from '@hisn/domain';
import type { Contract } from './endpoint.ts';

const part = z.string().regex(/^[0-9a-f]{64}$/);

const layout = z.object({
  snapshot: part,
  snapshotBytes: z.number(),
  /** The part of each chunk of the disk, or null where it holds only zeros. */
  disk: z.array(part.nullable()),
});

export const boxBuild = z.discriminatedUnion('state', [
  z.object({ state: z.literal('running'), step: z.enum(BOX_BUILD_STEPS), percent: z.number() }),
  /** `message` is in English: most of it is what a program of the host said. */
  z.object({ state: z.literal('failed'), message: z.string() }),
  z.object({ state: z.literal('interrupted') }),
]);

const status = z.object({
  image: z.object({ builtAt: z.string(), bytes: z.number(), packages: z.number() }).nullable(),
  /** The build that is going on, or the last one if it did not finish. */
  build: boxBuild.nullable(),
  /** The host is Debian or Ubuntu. */
  canBuild: z.boolean(),
});

export type BoxLayout = z.output<typeof layout>;
export type BoxBuild = z.output<typeof boxBuild>;
export type BoxStatus = z.output<typeof status>;

export const linuxBoxContract = {
  'GET /api/linux-box': {
    summary: 'The parts that the Linux box’s image consists of',
    access: 'learner',
    output: layout,
  },
  'GET /api/linux-box/parts/{part}': {
    summary: 'A gzipped part of the image, by its SHA-256',
    access: 'learner',
    input: z.object({ part }),
    output: 'file',
  },
  'GET /api/linux-box/packages': {
    summary: 'The image’s packages, with their versions and the addresses of their sources',
    access: 'anyone',
    output: 'file',
  },
  'GET /api/admin/linux-box': {
    summary: 'Whether the Linux box is installed, and how its build is going',
    access: 'admin',
    output: status,
  },
  'POST /api/admin/linux-box/build': {
    summary: 'Starts building the image from Debian’s packages',
    access: 'admin',
    output: status,
    status: 202,
  },
  'PUT /api/admin/linux-box/image': {
    summary: 'Installs an image that was built elsewhere',
    access: 'admin',
    upload: true,
    bodyLimit: MAX_BOX_IMAGE_BYTES,
    output: status,
  },
} as const satisfies Contract;
