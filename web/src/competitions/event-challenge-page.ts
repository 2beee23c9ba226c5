import { inject, injectable } from 'inversify';
import type { EventChallenge } from '@hisn/application/contract/competitions.ts';
import type { Answers } from '@hisn/domain';
import {
  EventChallengeScreen,
  type EventChallengeModel,
} from '@hisn/ui-kit/screens/competitions/event-challenge-screen.tsx';
import { ChallengeFiles } from '../challenges/challenge-files.ts';
import { Api, urlOf } from '../http/api.ts';
import { embeddedLab } from '../labs/lab.tsx';
import { LiveEvents } from '../live/live-events.ts';
import { page } from '../routing/page.tsx';
import { RouteParams } from '../routing/route-params.ts';
import { Command } from '../state/command.ts';
import { Resource } from '../state/resource.ts';
import { LiveCompetition } from './live-competition.ts';

const CHALLENGE = '/api/competitions/{id}/challenges/{challengeId}';
const FILE = `GET ${CHALLENGE}/files/{name}`;

@injectable()
class EventChallengeStore {
  private readonly address: { id: string; challengeId: string };
  private readonly competition: LiveCompetition;
  private readonly challenge: Resource<EventChallenge>;

  private readonly files = new ChallengeFiles(
    () => this.challenge.data?.files,
    (name) => this.api.bytes(FILE, { ...this.address, name }),
  );
  private readonly submit = new Command((answer: string | Answers) =>
    this.api.call(`POST ${CHALLENGE}/attempts`, { ...this.address, answer }).finally(this.challenge.refresh),
  );
  private readonly unlockHint = new Command((hintId: string) =>
    this.api
      .call(`POST ${CHALLENGE}/hints/{hintId}/unlock`, { ...this.address, hintId })
      .finally(this.challenge.refresh),
  );

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(LiveEvents) live: LiveEvents,
    @inject(RouteParams) params: RouteParams,
  ) {
    this.address = { id: params.get('competitionId'), challengeId: params.get('challengeId') };
    this.competition = new LiveCompetition(api, live, this.address.id);
    this.challenge = new Resource(() => api.call(`GET ${CHALLENGE}`, this.address), this.competition.following);
  }

  opened(): () => void {
    const stopWatching = this.competition.watch();
    return () => {
      stopWatching();
      this.files.close();
    };
  }

  get title(): string | undefined {
    return this.challenge.data?.title;
  }

  get model(): EventChallengeModel {
    const { id, challengeId } = this.address;
    const { lab, solved } = this.challenge.data ?? {};
    return {
      event: this.competition.event.remote,
      challenge: this.challenge.remote,
      lab: lab && !solved ? embeddedLab({ labId: lab, holder: `competition:${id}/${challengeId}` }) : null,
      fileHref: (name) => urlOf(FILE, { id, challengeId, name }),
      ...this.files.model,
      submit: this.submit.action,
      unlockHint: this.unlockHint.action,
    };
  }
}

export default page(EventChallengeStore, EventChallengeScreen);
