import { defineConfig, mergeConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { storyProject } from './.storybook/story-project.ts';
import shared from './vite.config.ts';

type Options = NonNullable<TestProjectInlineConfiguration['test']>;

const project = (name: string, test: Options): TestProjectInlineConfiguration => ({
  extends: true,
  test: { name, ...test },
});

const apiOn = (database: 'embedded' | 'postgres'): TestProjectInlineConfiguration =>
  project(`api-${database}`, {
    include: ['api/test/**/*.test.ts'],
    globalSetup: [`api/test/site/${database}-setup.ts`],
    isolate: false,
  });

export default mergeConfig(
  shared,
  defineConfig({
    test: {
      testTimeout: 120_000,
      hookTimeout: 240_000,
      maxWorkers: 2,
      // Keeps transformed files between runs, which halves the start of a single test file.
      experimental: { fsModuleCache: true },
      projects: [
        project('unit', {
          include: ['*/src/**/*.test.{ts,tsx}'],
          setupFiles: ['.scripts/seed-properties.js'],
          isolate: false,
        }),
        storyProject,
        apiOn('embedded'),
        apiOn('postgres'),
        project('browser', {
          include: ['web/e2e/**/*.test.ts'],
          globalSetup: ['web/e2e/site/setup.ts'],
          testTimeout: 300_000,
          isolate: false,
        }),
        project('content', { include: ['api/content-test/*.test.ts'], testTimeout: 1_800_000 }),
        project('survival', { include: ['api/survival-test/*.test.ts'], testTimeout: 600_000 }),
        project('package', { include: ['api/package-test/*.test.ts'], testTimeout: 600_000 }),
      ],
    },
  }),
);
