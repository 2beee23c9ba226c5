import { inject, injectable } from 'inversify';
import { observable, runInAction } from 'mobx';
import type { Sent } from '@hisn/application/contract/endpoints.ts';
import type { ProofModel } from '@hisn/ui-kit/screens/security/proof-dialog.tsx';
import { Session } from '../accounts/session.ts';
import { Api } from '../http/api.ts';
import { RequestFailure } from '../http/request-failure.ts';
import { loginPath } from '../routing/navigation.ts';
import { Command } from '../state/command.ts';

/** Lets a sensitive request wait while its user proves who they are. */
@injectable()
export class Proof {
  private readonly waiting = observable.box<((proved: boolean) => void) | null>(null);
  private readonly prove = new Command(async (form: Sent<'POST /api/account/reauthenticate'>) => {
    await this.api.call('POST /api/account/reauthenticate', form);
    this.answer(true);
  });

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Session) private readonly session: Session,
  ) {}

  get model(): ProofModel {
    return {
      open: this.waiting.get() !== null,
      needsCode: this.session.account?.hasSecondFactor ?? false,
      prove: this.prove.action,
      onCancel: () => {
        this.prove.reset();
        this.answer(false);
      },
      onLogInAgain: () => void this.session.signOut(loginPath()),
    };
  }

  /** Sends `request`, and if the server wants fresh proof, asks for it and sends the request again. */
  async guard<T>(request: () => Promise<T>): Promise<T> {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof RequestFailure) || error.problem.code !== 'reauthentication-required') throw error;
      const proved = await new Promise<boolean>((resolve) => runInAction(() => this.waiting.set(resolve)));
      if (!proved) throw error;
      return request();
    }
  }

  private answer(proved: boolean): void {
    this.waiting.get()?.(proved);
    runInAction(() => this.waiting.set(null));
  }
}
