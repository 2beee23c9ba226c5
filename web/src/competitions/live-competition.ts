import { observable, reaction, runInAction } from 'mobx';
import type { LiveEvent } from '@hisn/ui-kit/screens/competitions/event-model.ts';
import type { Api } from '../http/api.ts';
import type { LiveEvents } from '../live/live-events.ts';
import { Resource, type ResourceOptions } from '../state/resource.ts';

const TEAM_CHANGED = 'competition-team';
const REPLAY_STEP_MS = 20_000;
const RETRY_MS = 10_000;
const HOUR_MS = 3_600_000;

/** A competition, kept up to date by its live events and by the server's clock. */
export class LiveCompetition {
  private readonly channel = observable.box('');
  private readonly clockTicks = observable.box(0);
  private readonly scoreTicks = observable.box(0);
  private scoreTimer: number | undefined;

  readonly event: Resource<LiveEvent> = new Resource(
    async () => {
      const event = await this.api.call('GET /api/competitions/{id}', { id: this.id, code: this.code });
      runInAction(() => this.channel.set(event.channel));
      return { ...event, clockOffset: Date.parse(event.now) - Date.now() };
    },
    { refreshOn: () => this.changes },
  );

  /** For whatever shows scores. */
  readonly following: ResourceOptions = { refreshOn: () => this.changes + this.scoreTicks.get() };

  constructor(
    private readonly api: Api,
    private readonly live: LiveEvents,
    readonly id: string,
    private readonly code?: string,
  ) {}

  private get changes(): number {
    return this.live.follow(this.channel.get(), TEAM_CHANGED) + this.clockTicks.get();
  }

  /** Returns the way to stop. */
  watch(): () => void {
    let clockTimer: number | undefined;
    // Until a reply sets the timer anew, it keeps asking: the start is when the server is most likely to be too busy.
    const tickIn = (ms: number): void => {
      clockTimer = window.setTimeout(() => {
        tickIn(RETRY_MS * (1 + Math.random()));
        runInAction(() => this.clockTicks.set(this.clockTicks.get() + 1));
      }, ms);
    };
    const stopClock = reaction(
      () => this.event.data,
      (event) => {
        clearTimeout(clockTimer);
        if (!event?.nextChangeAt) return;
        const left =
          Date.parse(event.nextChangeAt) - Date.parse(event.now) + Math.random() * Math.min(1000, event.teams);
        tickIn(Math.min(left, event.origin === 'replay' ? REPLAY_STEP_MS : HOUR_MS));
      },
      { fireImmediately: true },
    );
    const stopScores = reaction(
      () => this.live.follow(`${this.channel.get()}:scores`),
      () => this.refreshScoresSoon(),
    );
    return () => {
      stopClock();
      stopScores();
      clearTimeout(clockTimer);
      clearTimeout(this.scoreTimer);
      this.scoreTimer = undefined;
    };
  }

  /** Every player hears of every solve. The more there are, the longer each waits, so the server's load stays level. */
  private refreshScoresSoon(): void {
    const { teams = 0, teamSize = 1 } = this.event.data ?? {};
    this.scoreTimer ??= window.setTimeout(
      () => {
        this.scoreTimer = undefined;
        runInAction(() => this.scoreTicks.set(this.scoreTicks.get() + 1));
      },
      Math.min(30_000, teams * teamSize * 20) * (0.5 + Math.random()),
    );
  }
}
