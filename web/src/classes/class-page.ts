import { inject, injectable } from 'inversify';
import type { AssignmentView } from '@hisn/application/contract/classes.ts';
import type { Sent } from '@hisn/application/contract/endpoints.ts';
import {
  CLASS_TABS,
  type AdjustmentForm,
  type AssignmentDraft,
  type ClassModel,
  type ClassTab,
} from '@hisn/ui-kit/screens/classes/class-model.ts';
import { ClassScreen } from '@hisn/ui-kit/screens/classes/class-screen.tsx';
import { Session } from '../accounts/session.ts';
import { Api, urlOf } from '../http/api.ts';
import { Navigation } from '../routing/navigation.ts';
import { page } from '../routing/page.tsx';
import { queryChoice } from '../routing/query-state.ts';
import { RouteParams } from '../routing/route-params.ts';
import { Command } from '../state/command.ts';
import { Resource } from '../state/resource.ts';
import { ticker } from '../state/ticker.ts';
import { ClassLearners } from './class-learners.ts';

/** Asked for, not pushed: a wrong answer or an opened hint sends no live event, and must stay that cheap. */
const REFRESH_MS = 8000;

@injectable()
class ClassStore {
  private readonly id = this.params.get('classId');
  private readonly polled = { refreshOn: ticker(REFRESH_MS) };
  private readonly taught = new Resource(() => this.api.call('GET /api/teaching/classes/{id}', { id: this.id }));
  private readonly book = new Resource(
    () => this.api.call('GET /api/teaching/classes/{id}/gradebook', { id: this.id }),
    this.polled,
  );
  private readonly skills = new Resource(() => this.api.call('GET /api/teaching/classes/{id}/skills', { id: this.id }));
  private readonly assignable = new Resource(() =>
    this.api.call('GET /api/teaching/classes/{id}/assignable', { id: this.id }),
  );
  private readonly learners = new ClassLearners(this.api, this.navigation, this.id, this.polled);

  private readonly adjust = new Command((form: AdjustmentForm) =>
    this.api
      .call('PUT /api/teaching/classes/{id}/assignments/{assignmentId}/learners/{userId}', { ...form, id: this.id })
      .then(this.book.refresh),
  );
  private readonly saveAssignment = this.change((id, { id: assignmentId, ...draft }: AssignmentDraft) =>
    assignmentId
      ? this.api.call('PUT /api/teaching/classes/{id}/assignments/{assignmentId}', { ...draft, id, assignmentId })
      : this.api.call('POST /api/teaching/classes/{id}/assignments', { ...draft, id }),
  );
  private readonly removeAssignment = this.change((id, [row]: readonly AssignmentView[]) =>
    this.api.call('DELETE /api/teaching/classes/{id}/assignments/{assignmentId}', { id, assignmentId: row?.id ?? '' }),
  );
  private readonly edit = this.change((id, changes: Omit<Sent<'PATCH /api/teaching/classes/{id}'>, 'id'>) =>
    this.api.call('PATCH /api/teaching/classes/{id}', { ...changes, id }),
  );
  private readonly renewCode = this.change<void>((id) => this.api.call('POST /api/teaching/classes/{id}/code', { id }));
  private readonly addTeacher = this.change((id, { email }: { email: string }) =>
    this.api.call('POST /api/teaching/classes/{id}/teachers', { id, email }),
  );
  private readonly removeTeacher = this.change(async (id, [row]: readonly { id: string }[]) => {
    await this.api.call('DELETE /api/teaching/classes/{id}/teachers/{userId}', { id, userId: row?.id ?? '' });
    if (row?.id === this.session.account?.id) this.navigation.go('/dashboard/teaching');
  });
  private readonly remove = new Command(async () => {
    await this.api.call('DELETE /api/teaching/classes/{id}', { id: this.id });
    this.navigation.go('/dashboard/teaching', { replace: true });
  });

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Navigation) private readonly navigation: Navigation,
    @inject(RouteParams) private readonly params: RouteParams,
    @inject(Session) private readonly session: Session,
  ) {}

  get title(): string | undefined {
    return this.taught.data?.name;
  }

  get model(): ClassModel {
    return {
      taught: this.taught.remote,
      tab: this.tab,
      onTab: (tab) => this.navigation.setQuery({ tab }),
      settings: {
        viewerId: this.session.account?.id ?? '',
        edit: this.edit.action,
        addTeacher: this.addTeacher.action,
        removeTeacher: this.removeTeacher.action,
        remove: this.remove.action,
      },
      ...this.openTab,
    };
  }

  private get tab(): ClassTab {
    return queryChoice(this.navigation, 'tab', CLASS_TABS);
  }

  private get openTab(): Partial<ClassModel> {
    const exportUrl = (format: 'csv' | 'xlsx', detail: boolean): string =>
      urlOf('GET /api/teaching/classes/{id}/gradebook/export', { id: this.id, format, detail: String(detail) });
    switch (this.tab) {
      case 'gradebook':
        return { gradebook: { book: this.book.remote, adjust: this.adjust.action, exportUrl } };
      case 'assignments': {
        const [save, remove] = [this.saveAssignment.action, this.removeAssignment.action];
        return { assignments: { assignable: this.assignable.remote, save, remove } };
      }
      case 'learners': {
        const usesOutbox = this.session.site?.usesOutbox ?? false;
        return { learners: { ...this.learners.model, usesOutbox, renewCode: this.renewCode.action } };
      }
      case 'skills':
        return { skills: this.skills.remote };
      case 'settings':
        return {};
    }
  }

  private change<Input>(perform: (id: string, input: Input) => Promise<unknown>): Command<Input> {
    return new Command((input) => perform(this.id, input).then(this.taught.refresh));
  }
}

export default page(ClassStore, ClassScreen);
