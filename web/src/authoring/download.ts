import type { Sent } from '@hisn/application/contract/endpoints.ts';
import type { Api } from '../http/api.ts';
import { saveFile } from '../http/save-file.ts';

const EXPORT_TIMEOUT_MS = 10 * 60_000;

/** Through the client and not a link, so that a refusal is shown on the page. */
export async function download(api: Api, wanted: Sent<'GET /api/content-exports'>): Promise<void> {
  const bytes = await api.bytes('GET /api/content-exports', wanted, { timeoutMs: EXPORT_TIMEOUT_MS });
  const { ids, kind = 'content', format } = wanted;
  const name = `${ids && !ids.includes(',') ? ids : kind}${format === 'ctfcli' ? '-ctfcli' : ''}.zip`;
  saveFile(name, new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/zip' }));
}
