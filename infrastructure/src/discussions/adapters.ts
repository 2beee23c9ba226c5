import type { DiscussionPorts } from '@hisn/application/discussions/ports.ts';
import type { Platform } from '../platform/platform.ts';
import { createPostReports } from './post-reports.ts';
import { createPosts } from './posts.ts';
import { createThreads } from './threads.ts';

export function discussionAdapters(platform: Platform): DiscussionPorts {
  return { threads: createThreads(platform), posts: createPosts(platform), postReports: createPostReports(platform) };
}
