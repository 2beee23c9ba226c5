import { observable, runInAction } from 'mobx';
import type { Action } from '@hisn/ui-kit/model/action.ts';
import { problemFrom } from '../http/request-failure.ts';

type Outcome<Result> = Pick<Action<never, Result>, 'pending' | 'problem' | 'result'>;

const UNTRIED = { pending: false, problem: null, result: undefined };

/** Something that the user asks for. It runs once at a time, so a double click sends one request. */
export class Command<Input = void, Result = void> {
  private readonly outcome = observable.box<Outcome<Result>>(UNTRIED, { deep: false });

  /** Counts resets. A try that was under way at one is no longer the screen's concern. */
  private resets = 0;

  constructor(private readonly perform: (input: Input) => Promise<Result>) {}

  /** The command as a screen's model holds it. */
  get action(): Action<Input, Result> {
    return { ...this.outcome.get(), run: this.run, reset: this.reset };
  }

  readonly run = async (input: Input): Promise<boolean> => {
    if (this.outcome.get().pending) return false;
    const { resets } = this;
    this.settle({ pending: true });
    let outcome: Partial<Outcome<Result>>;
    try {
      outcome = { result: await this.perform(input) };
    } catch (error) {
      outcome = { problem: problemFrom(error) };
    }
    if (resets === this.resets) this.settle(outcome);
    return !outcome.problem;
  };

  readonly reset = (): void => {
    this.resets++;
    this.settle({});
  };

  private settle(outcome: Partial<Outcome<Result>>): void {
    runInAction(() => this.outcome.set({ ...UNTRIED, ...outcome }));
  }
}
