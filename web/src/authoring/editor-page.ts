import { inject, injectable } from 'inversify';
import { computed, observable, reaction, runInAction } from 'mobx';
import type { Choices, EditedItem, Preview } from '@hisn/application/contract/authoring.ts';
import type { EditedKind } from '@hisn/domain';
import { toasts } from '@hisn/ui-kit/components/toast/toast-queue.ts';
import { ready } from '@hisn/ui-kit/model/remote.ts';
import { blankDocument } from '@hisn/ui-kit/screens/authoring/blanks.ts';
import type { Draft, EditorModel, PreviewChoice, Uploads } from '@hisn/ui-kit/screens/authoring/editor-model.ts';
import { EditorScreen } from '@hisn/ui-kit/screens/authoring/editor-screen.tsx';
import { editHref } from '@hisn/ui-kit/screens/authoring/links.ts';
import { Session } from '../accounts/session.ts';
import { Api } from '../http/api.ts';
import { Navigation } from '../routing/navigation.ts';
import { page } from '../routing/page.tsx';
import { RouteParams } from '../routing/route-params.ts';
import { Command } from '../state/command.ts';
import { Resource } from '../state/resource.ts';
import { deskAt } from './desk.ts';
import { documentIn, draftOf } from './drafts.ts';
import { ItemHistory } from './item-history.ts';
import { KeptDraft } from './kept-draft.ts';
import { uploadOf } from './uploads.ts';

type Sending<Name extends keyof Uploads> = Parameters<Uploads[Name]['run']>[0];

const NO_CHOICES: Choices = { paths: [], modules: [], challenges: [], categories: [], labs: [] };

@injectable()
class EditorStore {
  private readonly desk: ReturnType<typeof deskAt>;
  /** The id is empty for a new item. */
  private readonly address: { kind: EditedKind; id: string };
  private readonly blank: Draft;
  private readonly draft: KeptDraft;
  private readonly history = observable.box<ItemHistory | null>(null, { deep: false });
  private readonly preview = observable.box<{ choice: PreviewChoice; shown: Resource<Preview> } | null>(null, {
    deep: false,
  });

  private readonly loaded = new Resource(async () => {
    const [choices, stored] = await Promise.all([
      this.api.call('GET /api/content-choices', { own: this.desk.own }),
      this.address.id ? this.api.call('GET /api/content/{kind}/{id}', this.address) : null,
    ]);
    return { choices, stored };
  });

  private readonly save = new Command((draft: Draft) => (this.address.id ? this.replace(draft) : this.create(draft)));

  private readonly overwrite = new Command(async () => {
    const { version } = await this.api.call('GET /api/content/{kind}/{id}', this.address);
    await this.replace(this.values, version);
    this.save.reset();
    toasts.success({ messageKey: 'admin:form.saved' });
  });

  private readonly discard = new Command(async () => {
    await this.loaded.refresh();
    this.draft.set(null);
    this.save.reset();
  });

  private readonly image = new Command(async ({ file, onStored }: Sending<'image'>) =>
    onStored(await this.api.call('POST /api/content-images', undefined, uploadOf(file, 'image'))),
  );

  private readonly attachment = new Command(async ({ file, onStored }: Sending<'attachment'>) =>
    onStored(await this.api.call('POST /api/content-attachments', undefined, uploadOf(file, 'attachment'))),
  );

  /** The form is described again only when this changes, and not at every keystroke. */
  private readonly uploads = computed(() => ({ image: this.image.action, attachment: this.attachment.action }));

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Navigation) private readonly navigation: Navigation,
    @inject(RouteParams) params: RouteParams,
    @inject(Session) session: Session,
  ) {
    this.desk = deskAt(navigation);
    this.address = { kind: this.desk.kind ?? 'modules', id: params.get('itemId') };
    this.blank = { ...blankDocument(this.address.kind), version: 0, published: false, publishAt: null };
    this.draft = new KeptDraft(`draft:${session.account?.id}:${navigation.path}`);
  }

  /** The form is long, and what went wrong may be said far from the button that was pressed. */
  opened(): () => void {
    const stops = [this.save, this.image].map((command) =>
      reaction(
        () => command.action.problem,
        (problem) => {
          if (!problem || problem.code === 'edit-conflict') return;
          toasts.error(problem.fields?.[0]?.wording ?? problem.wording);
        },
      ),
    );
    return () => stops.forEach((stop) => stop());
  }

  get model(): EditorModel {
    const { remote, data } = this.loaded;
    const preview = this.preview.get();
    return {
      ...this.desk,
      stored: data?.stored ?? null,
      item: remote.state === 'ready' ? ready(this.savedValues) : remote,
      choices: data?.choices ?? NO_CHOICES,
      draft: this.draft.value,
      isResumed: this.draft.isResumed,
      onDraft: this.draft.set,
      discard: this.discard.action,
      save: this.save.action,
      overwrite: this.overwrite.action,
      uploads: this.uploads.get(),
      preview: preview && { choice: preview.choice, shown: preview.shown.remote },
      onPreview: (choice) => this.showPreview(choice),
      history: this.history.get()?.model ?? null,
      onHistory: (open) => this.showHistory(open),
    };
  }

  private get savedValues(): Draft {
    const stored = this.loaded.data?.stored;
    return stored ? draftOf(stored) : this.blank;
  }

  private get values(): Draft {
    return this.draft.value ?? this.savedValues;
  }

  private async create(draft: Draft): Promise<void> {
    const [{ kind }, { own }, { published, publishAt }] = [this.address, this.desk, draft];
    const given = { kind, own, published, publishAt, id: draft.id?.trim() || undefined, document: documentIn(draft) };
    const { id } = await this.api.call('POST /api/content/{kind}', given);
    this.draft.set(null);
    this.navigation.go(editHref(own, kind, id), { replace: true });
  }

  private async replace(draft: Draft, version = draft.version): Promise<void> {
    const { published, publishAt } = draft;
    const given = { ...this.address, version, published, publishAt, document: documentIn(draft) };
    this.accept(await this.api.call('PUT /api/content/{kind}/{id}', given), draft);
  }

  /** What was typed while `sent` was on its way stays unsaved, on top of the new version. */
  private accept(stored: EditedItem, sent: Draft): void {
    const latest = this.draft.value;
    this.loaded.set({ choices: this.loaded.data?.choices ?? NO_CHOICES, stored });
    this.draft.set(latest && latest !== sent ? { ...latest, version: stored.version } : null);
  }

  private showPreview(choice: PreviewChoice | null): void {
    const { kind, id } = this.address;
    if (!choice || kind === 'categories') return runInAction(() => this.preview.set(null));
    const given = { ...choice, kind, own: this.desk.own, id: id || undefined, document: documentIn(this.values) };
    const shown = new Resource(() => this.api.call('POST /api/content-previews', given));
    runInAction(() => this.preview.set({ choice, shown }));
  }

  private showHistory(open: boolean): void {
    const restored = (document: Record<string, unknown>): void => {
      const { version, published, publishAt } = this.values;
      this.draft.set({ ...document, version, published, publishAt });
      this.showHistory(false);
      toasts.show({ messageKey: 'authoring:history.restored' });
    };
    runInAction(() => this.history.set(open ? new ItemHistory(this.api, this.address, restored) : null));
  }
}

export default page(EditorStore, EditorScreen);
