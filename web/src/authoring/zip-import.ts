import { observable, runInAction } from 'mobx';
import type { ZipImportModel } from '@hisn/ui-kit/screens/authoring/zip-picker.tsx';
import type { CallOptions } from '../http/api.ts';
import { Command } from '../state/command.ts';
import { uploadOf } from './uploads.ts';

/** A zip that is sent twice: to hear what importing it would do, and then to import it. */
export class ZipImport<Report> {
  private readonly file = observable.box<File | null>(null, { deep: false });
  private readonly confirm = new Command(() => this.send(false, uploadOf(this.file.get() as File, 'zip')));

  private readonly check = new Command((file: File) => {
    runInAction(() => this.file.set(file));
    this.confirm.reset();
    return this.send(true, uploadOf(file, 'zip'));
  });

  constructor(private readonly send: (dryRun: boolean, upload: CallOptions) => Promise<Report>) {}

  get model(): ZipImportModel<Report> {
    return { file: this.file.get(), check: this.check.action, confirm: this.confirm.action };
  }
}
