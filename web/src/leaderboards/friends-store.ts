import { inject, injectable } from 'inversify';
import { toasts } from '@hisn/ui-kit/components/toast/toast-queue.ts';
import type { FriendsModel } from '@hisn/ui-kit/screens/leaderboards/friends-panel.tsx';
import { Api } from '../http/api.ts';
import { everyPage } from '../http/every-page.ts';
import { LiveEvents } from '../live/live-events.ts';
import { Command } from '../state/command.ts';
import { Resource } from '../state/resource.ts';

const ROUTES = {
  accept: 'POST /api/friends/{userId}/accept',
  block: 'POST /api/friends/{userId}/block',
  remove: 'DELETE /api/friends/{userId}',
} as const;

@injectable()
export class FriendsStore {
  private readonly list = new Resource(
    () => everyPage((offset) => this.api.call('GET /api/friends', { limit: 200, offset })),
    {
      refreshOn: () => this.live.follow('friends'),
    },
  );

  private readonly request = new Command(async (input: { username: string }) => {
    const { relation } = await this.api.call('POST /api/friends', input);
    toasts.success({ messageKey: relation === 'friend' ? 'leaderboards:friends.made' : 'leaderboards:friends.sent' });
    await this.list.refresh();
  });

  private readonly move = new Command(({ userId, move }: { userId: string; move: keyof typeof ROUTES }) =>
    this.api.call(ROUTES[move], { userId }).finally(this.list.refresh),
  );

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(LiveEvents) private readonly live: LiveEvents,
  ) {}

  get model(): FriendsModel {
    return { list: this.list.remote, request: this.request.action, move: this.move.action };
  }
}
