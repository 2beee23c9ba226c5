import { inject, injectable } from 'inversify';
import { CtfdImportScreen, type CtfdImportModel } from '@hisn/ui-kit/screens/competitions/ctfd-import-screen.tsx';
import { ZipImport } from '../authoring/zip-import.ts';
import { Api } from '../http/api.ts';
import { page } from '../routing/page.tsx';

@injectable()
class CtfdImportStore {
  private readonly zip = new ZipImport((dryRun, upload) =>
    this.api.call('POST /api/admin/ctfd-imports', { dryRun }, upload),
  );

  constructor(@inject(Api) private readonly api: Api) {}

  get model(): CtfdImportModel {
    return this.zip.model;
  }
}

export default page(CtfdImportStore, CtfdImportScreen);
