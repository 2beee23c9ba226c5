import { inject, injectable } from 'inversify';
import { toasts } from '@hisn/ui-kit/components/toast/toast-queue.ts';
import { StreaksScreen, type StreaksModel } from '@hisn/ui-kit/screens/streaks/streaks-screen.tsx';
import { Api } from '../http/api.ts';
import { newRequestId } from '../http/request-id.ts';
import { LiveEvents } from '../live/live-events.ts';
import { page } from '../routing/page.tsx';
import { Command } from '../state/command.ts';
import { Resource } from '../state/resource.ts';

@injectable()
class StreaksStore {
  private readonly overview = new Resource(() => this.api.call('GET /api/streaks'), {
    refreshOn: () => this.live.follow('rewards'),
  });

  /** It changes only once a purchase is known to have gone through, so trying again after a time-out is safe. */
  private purchaseId = newRequestId();

  private readonly buyFreeze = new Command(async () => {
    this.overview.set(await this.api.call('POST /api/streaks/freezes', { purchaseId: this.purchaseId }));
    this.purchaseId = newRequestId();
    toasts.success({ messageKey: 'streaks:freeze.bought' });
  });

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(LiveEvents) private readonly live: LiveEvents,
  ) {}

  get model(): StreaksModel {
    return { overview: this.overview.remote, buyFreeze: this.buyFreeze.action };
  }
}

export default page(StreaksStore, StreaksScreen);
