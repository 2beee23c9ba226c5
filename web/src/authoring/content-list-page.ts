import { inject, injectable } from 'inversify';
import type { ContentRow } from '@hisn/application/contract/authoring.ts';
import type { EditedKind, ExportFormat } from '@hisn/domain';
import {
  ContentListScreen,
  type ContentListModel,
  type ContentPage,
} from '@hisn/ui-kit/screens/authoring/content-list-screen.tsx';
import { ServerList } from '../admin/server-list.ts';
import { Api } from '../http/api.ts';
import { Navigation } from '../routing/navigation.ts';
import { page } from '../routing/page.tsx';
import { Command } from '../state/command.ts';
import { deskAt } from './desk.ts';
import { download } from './download.ts';

const FILTERS = ['status', 'group', 'origin'] as const;

type Commands = Record<'publish' | 'unpublish' | 'remove' | 'recover' | ExportFormat, Command<readonly ContentRow[]>>;

@injectable()
class ContentListStore {
  private readonly desk: { own: boolean; kind: EditedKind };
  private readonly list: ServerList<ContentRow, (typeof FILTERS)[number], ContentPage>;
  private readonly commands: Commands;

  constructor(@inject(Api) api: Api, @inject(Navigation) navigation: Navigation) {
    const at = deskAt(navigation);
    const desk = (this.desk = { own: at.own, kind: at.kind ?? 'modules' });
    const { kind } = desk;
    const list = (this.list = new ServerList(navigation, FILTERS, (request) =>
      api.call('GET /api/content/{kind}', { ...request, ...desk }),
    ));
    const setting = (published: boolean): Commands['publish'] =>
      list.forEachRow(({ id }) => api.call('PATCH /api/content/{kind}/{id}', { kind, id, published }));
    const exporting = (format: ExportFormat): Commands['publish'] =>
      new Command((rows) => download(api, { ...desk, format, ids: rows.map(({ id }) => id).join() }));
    this.commands = {
      publish: setting(true),
      unpublish: setting(false),
      remove: list.forEachRow(({ id }) => api.call('DELETE /api/content/{kind}/{id}', { kind, id })),
      recover: list.forEachRow(({ id }) => api.call('POST /api/content/{kind}/{id}/recovery', { kind, id })),
      bundled: exporting('bundled'),
      ctfcli: exporting('ctfcli'),
    };
  }

  get model(): ContentListModel {
    const { publish, unpublish, remove, recover, bundled, ctfcli } = this.commands;
    return {
      ...this.desk,
      list: this.list.model,
      publish: publish.action,
      unpublish: unpublish.action,
      remove: remove.action,
      recover: recover.action,
      exports: { bundled: bundled.action, ctfcli: ctfcli.action },
    };
  }
}

export default page(ContentListStore, ContentListScreen);
