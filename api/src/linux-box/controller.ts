import { linuxBoxContract } from '@hisn/application/contract/linux-box.ts';
import { describeBoxLayout, readBoxPart } from '@hisn/application/linux-box/fetch-image.ts';
import { buildBoxImage, uploadBoxImage } from '@hisn/application/linux-box/manage-image.ts';
import { controllerFor } from '../http/controller-for.ts';

export const linuxBoxController = controllerFor(linuxBoxContract, (ports) => ({
  'GET /api/linux-box': describeBoxLayout(ports),
  'GET /api/linux-box/parts/{part}': async (learner, { part }, { reply }) => {
    const bytes = await readBoxPart(ports)(learner, part);
    // A part's name is its hash, so it never changes. Only a browser may keep it, because not everyone may have it.
    reply.header('cache-control', 'private, max-age=31536000, immutable');
    return { bytes, contentType: 'application/gzip' };
  },
  'GET /api/linux-box/packages': () => ({ bytes: ports.linuxBox.packages(), contentType: 'text/plain; charset=utf-8' }),
  'GET /api/admin/linux-box': () => ports.linuxBox.status(),
  'POST /api/admin/linux-box/build': buildBoxImage(ports),
  'PUT /api/admin/linux-box/image': (admin, _input, { body }) => uploadBoxImage(ports)(admin, body),
}));
