import { inject, injectable } from 'inversify';
import type { Answer } from '@hisn/domain';
import { ReviewScreen, type ReviewModel } from '@hisn/ui-kit/screens/review/review-screen.tsx';
import { Api } from '../http/api.ts';
import { problemFrom } from '../http/request-failure.ts';
import { Navigation } from '../routing/navigation.ts';
import { page } from '../routing/page.tsx';
import { Command } from '../state/command.ts';
import { Resource } from '../state/resource.ts';

@injectable()
class ReviewStore {
  private readonly review = new Resource(() => this.api.call('GET /api/review'));
  private readonly next = new Command(async () => this.review.set(await this.api.call('GET /api/review')));

  private readonly answer = new Command(async (answer: Answer | null) => {
    try {
      return await this.api.call('POST /api/review/answers', {
        questionId: this.review.data?.question?.id ?? '',
        answer,
      });
    } catch (error) {
      // Another tab has answered it, or it was edited.
      if (problemFrom(error).code === 'review-not-due') await this.review.refresh();
      throw error;
    }
  });

  private readonly replay = new Command(async (id: string) => {
    await this.api.call('POST /api/challenges/{id}/replay', { id });
    this.navigation.go(`/dashboard/challenges/${id}`);
  });

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Navigation) private readonly navigation: Navigation,
  ) {}

  get model(): ReviewModel {
    return {
      review: this.review.remote,
      answer: this.answer.action,
      next: this.next.action,
      replay: this.replay.action,
    };
  }
}

export default page(ReviewStore, ReviewScreen);
