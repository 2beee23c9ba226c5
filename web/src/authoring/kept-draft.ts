import { observable, runInAction } from 'mobx';
import type { Draft } from '@hisn/ui-kit/screens/authoring/editor-model.ts';
import { remembered } from '../state/browser-storage.ts';

function recalled(key: string): Draft | null {
  try {
    return JSON.parse(remembered.get(key) ?? 'null') as Draft | null;
  } catch {
    return null;
  }
}

/** Unsaved work. It stays in the browser, so that a wrong click or an ended sign-in loses none of it. */
export class KeptDraft {
  isResumed: boolean;
  private readonly current;

  constructor(private readonly key: string) {
    const earlier = recalled(key);
    this.isResumed = earlier !== null;
    this.current = observable.box(earlier, { deep: false });
  }

  get value(): Draft | null {
    return this.current.get();
  }

  readonly set = (draft: Draft | null): void => {
    this.isResumed &&= draft !== null;
    runInAction(() => this.current.set(draft));
    if (draft) remembered.set(this.key, JSON.stringify(draft));
    else remembered.remove(this.key);
  };
}
