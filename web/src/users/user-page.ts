import { inject, injectable } from 'inversify';
import type { Account } from '@hisn/application/contract/accounts.ts';
import { displayName, type Amounts, type StreakKind } from '@hisn/domain';
import { BALANCES } from '@hisn/ui-kit/screens/rewards/history-list.tsx';
import type { SecurityEventRow } from '@hisn/ui-kit/screens/security/security-history.tsx';
import { UserScreen, type UserModel } from '@hisn/ui-kit/screens/users/user-screen.tsx';
import { Session } from '../accounts/session.ts';
import { ServerList } from '../admin/server-list.ts';
import { Api } from '../http/api.ts';
import { newRequestId } from '../http/request-id.ts';
import { Navigation } from '../routing/navigation.ts';
import { page } from '../routing/page.tsx';
import { queryChoice } from '../routing/query-state.ts';
import { RouteParams } from '../routing/route-params.ts';
import { Proof } from '../security/proof.ts';
import { Command } from '../state/command.ts';
import { Resource } from '../state/resource.ts';
import { UserCommands } from './user-commands.ts';

const RECENT_ENTRIES = 20;

@injectable()
class UserStore {
  private readonly id = this.params.get('userId');
  private readonly user = new Resource(() => this.api.call('GET /api/admin/users/{id}', { id: this.id }));
  private readonly history = new Resource(() =>
    this.api.call('GET /api/admin/users/{id}/rewards', { id: this.id, balance: this.balance, limit: RECENT_ENTRIES }),
  );
  private readonly events = new ServerList<SecurityEventRow>(this.navigation, [], ({ limit, offset }) =>
    this.api.call('GET /api/admin/users/{id}/security-events', { id: this.id, limit, offset }),
  );
  private readonly commands = new UserCommands(
    this.api,
    this.proof,
    () => this.reload(),
    () => this.navigation.go('/admin/users', { replace: true }),
  );
  private readonly clearFactors = this.commands.plain((id) =>
    this.api.call('DELETE /api/admin/users/{id}/second-factors', { id }),
  );
  /** It changes only after a success, so trying again after a time-out does not pay twice. */
  private adjustmentId = newRequestId();
  private readonly adjustCoins = new Command(async (form: { coins: number; reason: string }) => {
    await this.api.call('POST /api/admin/users/{id}/coins', { ...form, id: this.id, adjustmentId: this.adjustmentId });
    this.adjustmentId = newRequestId();
    await this.reload();
  });
  private readonly setStreak = new Command(async (form: { kind: StreakKind; days: number }) => {
    await this.api.call('PUT /api/admin/users/{id}/streaks/{kind}', { ...form, id: this.id });
    await this.reload();
  });

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Navigation) private readonly navigation: Navigation,
    @inject(RouteParams) private readonly params: RouteParams,
    @inject(Session) private readonly session: Session,
    @inject(Proof) private readonly proof: Proof,
  ) {}

  get title(): string | undefined {
    return this.user.data && displayName(this.user.data);
  }

  get model(): UserModel {
    return {
      user: this.user.remote,
      actions: this.commands.modelFor(this.session.account as Account),
      clearFactors: this.clearFactors.action,
      adjustCoins: this.adjustCoins.action,
      setStreak: this.setStreak.action,
      history: this.history.remote,
      balance: this.balance,
      onBalance: (balance) => this.navigation.setQuery({ balance }),
      events: this.events.model,
    };
  }

  private get balance(): keyof Amounts {
    return queryChoice(this.navigation, 'balance', BALANCES);
  }

  private reload(): Promise<unknown> {
    return Promise.all([this.user.refresh(), this.history.refresh(), this.events.refresh()]);
  }
}

export default page(UserStore, UserScreen);
