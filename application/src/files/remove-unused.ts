import { jobKind, type Job } from '../jobs/job.ts';
import { secondsAfter } from '../platform/moments.ts';
import type { Ports } from '../ports.ts';

/** An upload comes before the save that refers to it, and an editor may stay open for long. */
const GRACE_DAYS = 30;

export const removeUnusedFiles = ({ files, clock }: Ports): Job => ({
  kind: jobKind('remove-unused-files'),
  everySeconds: 86_400,
  run: () => files.removeUnused(secondsAfter(clock.now(), -GRACE_DAYS * 86_400)),
});
