import { Refusal } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import type { FileReply } from '../contract/endpoint.ts';
import type { Input } from '../contract/endpoints.ts';
import type { SiteForm } from '../contract/settings.ts';
import type { Ports } from '../ports.ts';
import { siteSettings } from './site-settings.ts';

const LOGO_PIXELS = 512;
const LOGOS = '/api/logo/';
const YEAR_SECONDS = 365 * 86_400;

export const changeSettings =
  ({ settings }: Ports) =>
  async (admin: Learner, changes: Input<'PATCH /api/admin/settings'>): Promise<SiteForm> => {
    const { signUp, signUpDomains, confirmEmail } = { ...settings.get(siteSettings), ...changes };
    if (signUp === 'domains' && signUpDomains.length === 0) throw Refusal.ofField('signUpDomains', 'invalid-domain');
    if (signUp === 'domains' && !confirmEmail) throw new Refusal('domains-need-confirmation');

    const links = changes.socialLinks && Object.entries(changes.socialLinks).filter(([, url]) => url);
    await settings.update(siteSettings, { ...changes, socialLinks: links && Object.fromEntries(links) }, admin.id);
    return settings.get(siteSettings);
  };

export const replaceLogo =
  ({ settings, files, images, atomically }: Ports) =>
  async (admin: Learner, upload: Uint8Array | null): Promise<SiteForm> => {
    const bytes = upload && (await images.reencode(upload, LOGO_PIXELS, 'inside'));
    if (upload && !bytes) throw new Refusal('logo-type');
    await atomically(async () => {
      const id = bytes && (await files.put({ bytes, contentType: 'image/webp', ownerId: null }));
      await settings.update(siteSettings, { logoUrl: id && `${LOGOS}${id}` }, admin.id);
    });
    return settings.get(siteSettings);
  };

export const openLogo =
  ({ settings, files }: Ports) =>
  async (_caller: unknown, { id }: { id: string }): Promise<FileReply> => {
    const file = settings.get(siteSettings).logoUrl === `${LOGOS}${id}` ? await files.open(id) : null;
    if (!file) throw new Refusal('not-found');
    return { ...file, cacheSeconds: YEAR_SECONDS };
  };
