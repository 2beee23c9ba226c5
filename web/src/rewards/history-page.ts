import { inject, injectable } from 'inversify';
import type { Account } from '@hisn/application/contract/accounts.ts';
import { BALANCES } from '@hisn/ui-kit/screens/rewards/history-list.tsx';
import { HistoryScreen, type HistoryModel } from '@hisn/ui-kit/screens/rewards/history-screen.tsx';
import { Session } from '../accounts/session.ts';
import { Api } from '../http/api.ts';
import { LiveEvents } from '../live/live-events.ts';
import { Navigation } from '../routing/navigation.ts';
import { page } from '../routing/page.tsx';
import { queryChoice, queryPaging } from '../routing/query-state.ts';
import { Resource } from '../state/resource.ts';

const PAGE_SIZE = 20;

@injectable()
class HistoryStore {
  private readonly history = new Resource(
    () => {
      const { balance, paging } = this.shown;
      return this.api.call('GET /api/rewards/history', { balance, limit: paging.limit, offset: paging.offset });
    },
    { refreshOn: () => this.live.follow('rewards') },
  );

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Session) private readonly session: Session,
    @inject(LiveEvents) private readonly live: LiveEvents,
    @inject(Navigation) private readonly navigation: Navigation,
  ) {}

  get model(): HistoryModel {
    return {
      ...this.shown,
      standing: this.session.account as Account,
      history: this.history.remote,
      onBalance: (balance) => this.navigation.setQuery({ balance, page: null }),
    };
  }

  private get shown(): Pick<HistoryModel, 'balance' | 'paging'> {
    return {
      balance: queryChoice(this.navigation, 'balance', BALANCES),
      paging: queryPaging(this.navigation, PAGE_SIZE),
    };
  }
}

export default page(HistoryStore, HistoryScreen);
