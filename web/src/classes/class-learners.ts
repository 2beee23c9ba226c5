import type { Member } from '@hisn/application/contract/teaching.ts';
import { inBatches, Refusal } from '@hisn/domain';
import type { LearnersModel } from '@hisn/ui-kit/screens/classes/class-model.ts';
import { ServerList } from '../admin/server-list.ts';
import type { Api } from '../http/api.ts';
import { RequestFailure } from '../http/request-failure.ts';
import { addressesIn } from '../rosters/addresses-in.ts';
import { RosterImport } from '../rosters/roster-import.ts';
import type { Navigation } from '../routing/navigation.ts';
import type { ResourceOptions } from '../state/resource.ts';

/** The Learners tab of one class. */
export class ClassLearners {
  private readonly list = new ServerList<Member, 'status'>(
    this.navigation,
    ['status'],
    (request) => this.api.call('GET /api/teaching/classes/{id}/members', { ...request, id: this.id }),
    this.polled,
  );
  private readonly roster = new RosterImport({
    preview: (upload) => this.api.call('POST /api/teaching/classes/{id}/roster', { id: this.id }, { upload }),
    importBatch: (batch) =>
      this.api
        .call('POST /api/teaching/classes/{id}/members', { ...batch, id: this.id })
        .finally(() => this.list.refresh()),
  });
  /** Typed addresses are read as a roster, so that none is invited until all are right. */
  private readonly invite = this.list.command(async ({ emails }: { emails: string }) => {
    const upload = new Blob([['email', ...addressesIn(emails)].join('\n')]);
    const { rows } = await this.api.call('POST /api/teaching/classes/{id}/roster', { id: this.id }, { upload });
    const people = rows.filter(({ problem }) => !problem);
    const wrong = rows.find(({ email }) => !people.some((person) => person.email === email));
    if (wrong) throw new RequestFailure(Refusal.ofField('emails', 'roster-bad-email', { value: wrong.email }).problem);
    await inBatches(
      people,
      (batch) => this.api.call('POST /api/teaching/classes/{id}/members', { id: this.id, people: batch }),
      () => undefined,
    );
  });
  private readonly remind = this.list.forEachRow(({ id: userId }) =>
    this.api.call('POST /api/teaching/classes/{id}/members/{userId}/invitation', { id: this.id, userId }),
  );
  private readonly remove = this.list.forEachRow(({ id: userId }) =>
    this.api.call('DELETE /api/teaching/classes/{id}/members/{userId}', { id: this.id, userId }),
  );

  constructor(
    private readonly api: Api,
    private readonly navigation: Navigation,
    private readonly id: string,
    private readonly polled: ResourceOptions,
  ) {}

  get model(): Omit<LearnersModel, 'usesOutbox' | 'renewCode'> {
    return {
      list: this.list.model,
      roster: this.roster.model,
      invite: this.invite.action,
      remind: this.remind.action,
      remove: this.remove.action,
    };
  }
}
