import { inject, injectable } from 'inversify';
import type { SeatRow } from '@hisn/application/contract/subscriptions.ts';
import { toasts } from '@hisn/ui-kit/components/toast/toast-queue.ts';
import type { SeatsPage } from '@hisn/ui-kit/screens/subscriptions/seats-panel.tsx';
import { SubscriptionScreen, type SubscriptionModel } from '@hisn/ui-kit/screens/subscriptions/subscription-screen.tsx';
import { Session } from '../accounts/session.ts';
import { ServerList } from '../admin/server-list.ts';
import { Api } from '../http/api.ts';
import { redeemVoucher } from '../payments/redeem-voucher.ts';
import { addressesIn } from '../rosters/addresses-in.ts';
import { Navigation } from '../routing/navigation.ts';
import { page } from '../routing/page.tsx';
import { Command } from '../state/command.ts';
import { Resource } from '../state/resource.ts';

@injectable()
class SubscriptionStore {
  private readonly subscription = new Resource(() => this.api.call('GET /api/subscription'), {
    refreshOn: () => this.session.follow('billing', 'account'),
  });
  private readonly cancel = new Command(async () =>
    this.subscription.set(await this.api.call('POST /api/subscription/cancel')),
  );
  private readonly leave = new Command(() =>
    this.api.call('POST /api/subscription/leave').then(this.subscription.refresh),
  );
  private readonly redeem = new Command((code: string) =>
    redeemVoucher(this.api, this.session, code).then(this.subscription.refresh),
  );

  private readonly seats = new ServerList<SeatRow, never, SeatsPage>(this.navigation, [], (request) =>
    this.api.call('GET /api/subscription/seats', request),
  );
  private readonly invite = this.seats.command(async ({ emails }: { emails: string }) => {
    const values = await this.api.call('POST /api/subscription/seats', { emails: addressesIn(emails) });
    toasts.success({ messageKey: 'subscriptions:seats.sent', values });
  });
  private readonly openGradebook = new Command(async () => {
    this.navigation.go(`/dashboard/seats/${(await this.api.call('PUT /api/teaching/seats')).id}`);
  });
  private readonly remove = this.seats.forEachRow(({ id }) =>
    this.api.call('DELETE /api/subscription/seats/{id}', { id }),
  );

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Session) private readonly session: Session,
    @inject(Navigation) private readonly navigation: Navigation,
  ) {}

  get model(): SubscriptionModel {
    const isOwner = this.subscription.data?.business?.isOwner;
    return {
      subscription: this.subscription.remote,
      cancel: this.cancel.action,
      leave: this.leave.action,
      redeem: this.redeem.action,
      seats: isOwner
        ? {
            list: this.seats.model,
            invite: this.invite.action,
            remove: this.remove.action,
            openGradebook: this.openGradebook.action,
          }
        : null,
    };
  }
}

export default page(SubscriptionStore, SubscriptionScreen);
