import { inject, injectable } from 'inversify';
import type { QueuedMail } from '@hisn/application/contract/settings.ts';
import { MailQueueScreen, type MailQueueModel } from '@hisn/ui-kit/screens/settings/mail-queue-screen.tsx';
import { ServerList } from '../admin/server-list.ts';
import { Api } from '../http/api.ts';
import { Navigation } from '../routing/navigation.ts';
import { page } from '../routing/page.tsx';
import { ticker } from '../state/ticker.ts';

const REFRESH_MS = 5000;

@injectable()
class MailQueueStore {
  private readonly list = new ServerList<QueuedMail, 'status'>(
    this.navigation,
    ['status'],
    (request) => this.api.call('GET /api/admin/mail/queue', request),
    { refreshOn: ticker(REFRESH_MS) },
  );
  private readonly retry = this.list.forEachRow(({ id }) =>
    this.api.call('POST /api/admin/mail/queue/{id}/retry', { id }),
  );
  private readonly remove = this.list.forEachRow(({ id }) =>
    this.api.call('DELETE /api/admin/mail/queue/{id}', { id }),
  );

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Navigation) private readonly navigation: Navigation,
  ) {}

  get model(): MailQueueModel {
    return { list: this.list.model, retry: this.retry.action, remove: this.remove.action };
  }
}

export default page(MailQueueStore, MailQueueScreen);
