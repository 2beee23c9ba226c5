import { inject, injectable } from 'inversify';
import { reaction } from 'mobx';
import type { SectionContent } from '@hisn/application/contract/learning.ts';
import type { Answers } from '@hisn/domain';
import { toasts } from '@hisn/ui-kit/components/toast/toast-queue.ts';
import type { LessonModel } from '@hisn/ui-kit/screens/learning/lesson-model.ts';
import { LessonScreen } from '@hisn/ui-kit/screens/learning/lesson-screen.tsx';
import { Session } from '../accounts/session.ts';
import { Api } from '../http/api.ts';
import { embeddedLab } from '../labs/lab.tsx';
import { loginPath, Navigation } from '../routing/navigation.ts';
import { page } from '../routing/page.tsx';
import { RouteParams } from '../routing/route-params.ts';
import { Command } from '../state/command.ts';
import { Resource } from '../state/resource.ts';
import { areaOf } from './area.ts';
import { ModuleMarks } from './module-marks.ts';
import { discussionOf } from '../discussions/discussion-of.tsx';

@injectable()
class LessonStore {
  private readonly lesson = new Resource(
    () =>
      this.api.call('GET /api/learning/modules/{moduleId}/lesson', {
        moduleId: this.params.get('moduleId'),
        pathId: this.params.get('pathId'),
      }),
    { refreshOn: () => this.session.follow('learning') },
  );
  private readonly marks = new ModuleMarks(this.api, this.session, this.lesson);

  private readonly start = new Command(() => this.reportPlace().finally(this.lesson.refresh));

  private readonly submitQuiz = new Command(async (answers: Answers) => {
    const attempt = { ...this.place, answers, revision: this.content?.quiz?.revision };
    const result = await this.api.call('POST /api/learning/modules/{moduleId}/sections/{sectionId}/attempts', attempt);
    await this.lesson.refresh();
    return result;
  });

  private readonly next = new Command(async () => {
    const { place, content } = this;
    const sections = this.lesson.data?.sections ?? [];
    const index = sections.findIndex(({ id }) => id === place.sectionId);
    if (!content?.quiz && !content?.lab?.available) {
      await this.api.call('POST /api/learning/modules/{moduleId}/sections/{sectionId}/completion', place);
      await this.lesson.refresh();
    }
    const following = sections[index + 1];
    if (following) return this.openSection(following.id);
    await this.api.call('POST /api/learning/modules/{moduleId}/completion', place);
    toasts.success({ messageKey: 'learning:lesson.done' });
    this.navigation.go('/dashboard');
  });

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Session) private readonly session: Session,

    @inject(Navigation) private readonly navigation: Navigation,
    @inject(RouteParams) private readonly params: RouteParams,
  ) {}

  get title(): string | undefined {
    return this.lesson.data?.title;
  }

  get model(): LessonModel {
    const lab = this.content?.lab;
    return {
      area: areaOf(this.navigation),
      lesson: this.lesson.remote,
      sectionId: this.place.sectionId,
      openSection: (id) => {
        this.next.reset();
        this.openSection(id);
      },
      start: this.start.action,
      next: this.next.action,
      submitQuiz: this.submitQuiz.action,
      lab:
        lab &&
        embeddedLab({
          labId: lab.id,
          holder: lab.holder,
          onProgress: ({ complete }) => complete && void this.lesson.refresh(),
        }),
      marks: this.marks.model,
      discussion: this.marks.model && this.lesson.data && discussionOf(`module:${this.lesson.data.id}`),
    };
  }

  opened(): () => void {
    const { path } = this.navigation;
    // The lesson may have arrived already, while the shell was still waiting for its own parts.
    const fromNow = { fireImmediately: true };
    const stops = [
      reaction(
        () => this.elsewhere,
        (to) => to && this.navigation.go(to, { replace: true }),
        fromNow,
      ),
      reaction(
        () => this.content?.id,
        (id) => {
          if (!id || this.navigation.path !== path) return;
          // In the address, the place survives a reload and is not moved by another tab.
          if (this.navigation.query('section') !== id) this.navigation.setQuery({ section: id });
          // Only the place to come back to is lost if this fails.
          this.reportPlace().catch(() => undefined);
        },
        fromNow,
      ),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Where to send someone who cannot use this page. */
  private get elsewhere(): string | null {
    const { remote } = this.lesson;
    if (remote.state === 'ready') return remote.data.lock === 'not-authenticated' ? loginPath() : null;
    const isUnknown = remote.state === 'failed' && remote.problem.code === 'module-not-found';
    return isUnknown && areaOf(this.navigation) === 'site' ? '/dashboard' : null;
  }

  private get place(): { moduleId: string; sectionId: string } {
    const lesson = this.lesson.data;
    const asked = lesson?.sections.find(({ id }) => id === this.navigation.query('section'));
    return { moduleId: lesson?.id ?? '', sectionId: asked?.id ?? lesson?.currentSectionId ?? '' };
  }

  private get content(): SectionContent | undefined {
    return this.lesson.data?.content?.find(({ id }) => id === this.place.sectionId);
  }

  private openSection(id: string): void {
    if (id === this.place.sectionId) return;
    this.submitQuiz.reset();
    this.navigation.setQuery({ section: id });
  }

  private reportPlace(): Promise<void> {
    return this.api.call('POST /api/learning/modules/{moduleId}/start', this.place);
  }
}

export default page(LessonStore, LessonScreen);
