import type { ReactNode } from 'react';
import type { ChallengeDetail } from '@hisn/application/contract/challenges.ts';
import { MAX_RECIPE_BYTES } from '@hisn/domain';
import type { FilesProps } from '@hisn/ui-kit/screens/challenges/challenge-model.ts';
import { Command } from '../state/command.ts';

/** A challenge's files, read as text or opened in the workbench. Nothing in that is kept. */
export class ChallengeFiles {
  private closing = new AbortController();

  private readonly view = new Command(async (name: string) => ({
    name,
    text: new TextDecoder().decode(await this.read(name)),
  }));

  private readonly open = new Command<void, ReactNode>(async () => {
    const { openEngine } = await import('../labs/workbench/engine.ts');
    return openEngine({
      view: {},
      fileNames: (this.files() ?? []).filter(({ size }) => (size ?? 0) <= MAX_RECIPE_BYTES).map(({ name }) => name),
      file: this.read,
      signal: this.closing.signal,
      saved: undefined,
      save: () => undefined,
      showProgress: () => undefined,
    });
  });

  constructor(
    private readonly files: () => ChallengeDetail['files'] | undefined,
    private readonly read: (name: string) => Promise<Uint8Array>,
  ) {}

  get model(): Omit<FilesProps['model'], 'fileHref'> {
    return { viewFile: this.view.action, workbench: { ...this.open.action, reset: this.closeWorkbench } };
  }

  readonly close = (): void => {
    this.view.reset();
    this.closeWorkbench();
  };

  private readonly closeWorkbench = (): void => {
    this.closing.abort();
    this.closing = new AbortController();
    this.open.reset();
  };
}
