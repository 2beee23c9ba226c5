import { inject, injectable } from 'inversify';
import { Api } from '../http/api.ts';
import { everyPage } from '../http/every-page.ts';
import { LiveEvents } from '../live/live-events.ts';
import { Resource } from '../state/resource.ts';

const PAGE_SIZE = 200;

/** Every achievement with the caller's progress, kept up to date. */
@injectable()
export class AchievementList {
  readonly all = new Resource(
    () => everyPage((offset) => this.api.call('GET /api/achievements', { limit: PAGE_SIZE, offset })),
    { refreshOn: () => this.live.follow('rewards') },
  );

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(LiveEvents) private readonly live: LiveEvents,
  ) {}
}
