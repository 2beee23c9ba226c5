import { inject, injectable } from 'inversify';
import type { Answers } from '@hisn/domain';
import type { ChallengeModel } from '@hisn/ui-kit/screens/challenges/challenge-model.ts';
import { ChallengeScreen } from '@hisn/ui-kit/screens/challenges/challenge-screen.tsx';
import { Session } from '../accounts/session.ts';
import { Api, urlOf } from '../http/api.ts';
import { embeddedLab } from '../labs/lab.tsx';
import { loginPath, Navigation } from '../routing/navigation.ts';
import { page } from '../routing/page.tsx';
import { RouteParams } from '../routing/route-params.ts';
import { Command } from '../state/command.ts';
import { Resource } from '../state/resource.ts';
import { ChallengeFiles } from './challenge-files.ts';
import { listPath } from './list-path.ts';
import { discussionOf } from '../discussions/discussion-of.tsx';

const FILE = 'GET /api/challenges/{id}/files/{name}';

@injectable()
class ChallengeStore {
  private readonly id: string;
  private readonly challenge = new Resource(() => this.api.call('GET /api/challenges/{id}', { id: this.id }));

  private readonly files = new ChallengeFiles(
    () => this.challenge.data?.files,
    (name) => this.api.bytes(FILE, { id: this.id, name }),
  );
  private readonly start = this.change<void, void>((id) => this.api.call('POST /api/challenges/{id}/start', { id }));
  private readonly submit = this.change((id, answer: string | Answers) =>
    this.api.call('POST /api/challenges/{id}/attempts', { id, answer }),
  );
  private readonly unlockHint = this.change((id, hintId: string) =>
    this.api.call('POST /api/challenges/{id}/hints/{hintId}/unlock', { id, hintId }),
  );
  private readonly rate = this.change((id, stars: number) =>
    this.api.call('PUT /api/challenges/{id}/rating', { id, stars }),
  );
  private readonly replay = this.change<void, void>(async (id) => {
    await this.api.call('POST /api/challenges/{id}/replay', { id });
    this.submit.reset();

    this.files.close();
  });

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Session) private readonly session: Session,
    @inject(Navigation) private readonly navigation: Navigation,
    @inject(RouteParams) params: RouteParams,
  ) {
    this.id = params.get('challengeId');
  }

  get title(): string | undefined {
    return this.challenge.data?.title;
  }

  get model(): ChallengeModel {
    const { id } = this;
    const { lab, solved, replaying } = this.challenge.data ?? {};
    return {
      challenge: this.challenge.remote,
      base: listPath(this.navigation),
      loginHref: this.session.account ? null : loginPath(),
      lab: lab && (!solved || replaying) ? embeddedLab({ labId: lab, holder: `challenge:${id}` }) : null,
      discussion: this.session.account?.confirmed && discussionOf(`challenge:${id}`, solved),
      fileHref: (name) => urlOf(FILE, { id, name }),
      ...this.files.model,
      start: this.start.action,
      submit: this.submit.action,
      unlockHint: this.unlockHint.action,
      rate: this.rate.action,
      replay: this.replay.action,
    };
  }

  opened(): () => void {
    return this.files.close;
  }

  /** A refusal also reloads the challenge, since it usually means that the page was out of date. */
  private change<Input, Result>(send: (id: string, input: Input) => Promise<Result>): Command<Input, Result> {
    return new Command((input) => send(this.id, input).finally(this.challenge.refresh));
  }
}

export default page(ChallengeStore, ChallengeScreen);
