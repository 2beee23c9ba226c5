import { inject, injectable } from 'inversify';
import { TransferScreen, type TransferModel } from '@hisn/ui-kit/screens/authoring/transfer-screen.tsx';
import { Api } from '../http/api.ts';
import { Navigation } from '../routing/navigation.ts';
import { page } from '../routing/page.tsx';
import { Command } from '../state/command.ts';
import { deskAt } from './desk.ts';
import { download } from './download.ts';
import { ZipImport } from './zip-import.ts';

@injectable()
class TransferStore {
  private readonly own: boolean;

  private readonly bundled = new Command(() => download(this.api, { own: this.own, format: 'bundled' }));
  private readonly ctfcli = new Command(() => download(this.api, { own: this.own, format: 'ctfcli' }));

  private readonly zip = new ZipImport((dryRun, upload) =>
    this.api.call('POST /api/content-imports', { own: this.own, dryRun }, upload),
  );

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Navigation) navigation: Navigation,
  ) {
    this.own = deskAt(navigation).own;
  }

  get model(): TransferModel {
    return {
      own: this.own,
      ...this.zip.model,
      exports: { bundled: this.bundled.action, ctfcli: this.ctfcli.action },
    };
  }
}

export default page(TransferStore, TransferScreen);
