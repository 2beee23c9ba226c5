import { inject, injectable } from 'inversify';
import type { PlanHolderRow } from '@hisn/application/contract/subscriptions.ts';
import {
  PlanHoldersScreen,
  type PlanGrant,
  type PlanHoldersModel,
} from '@hisn/ui-kit/screens/subscriptions/plan-holders-screen.tsx';
import { ServerList } from '../admin/server-list.ts';
import { Api } from '../http/api.ts';
import { newRequestId } from '../http/request-id.ts';
import { Navigation } from '../routing/navigation.ts';
import { page } from '../routing/page.tsx';

@injectable()
class PlanHoldersStore {
  private requestId = newRequestId();
  private readonly list = new ServerList<PlanHolderRow, 'tier' | 'status'>(
    this.navigation,
    ['tier', 'status'],
    (request) => this.api.call('GET /api/admin/subscriptions', request),
  );
  private readonly grant = this.list.command(async (grant: PlanGrant) => {
    await this.api.call('POST /api/admin/subscriptions', { ...grant, requestId: this.requestId });
    this.requestId = newRequestId();
  });
  private readonly cancel = this.list.forEachRow(({ userId }) =>
    this.api.call('POST /api/admin/subscriptions/{userId}/cancel', { userId }),
  );
  private readonly end = this.list.forEachRow(({ userId, tier }) =>
    this.api.call('POST /api/admin/subscriptions/{userId}/end', { userId, tier }),
  );

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Navigation) private readonly navigation: Navigation,
  ) {}

  get model(): PlanHoldersModel {
    return { list: this.list.model, grant: this.grant.action, cancel: this.cancel.action, end: this.end.action };
  }
}

export default page(PlanHoldersStore, PlanHoldersScreen);
