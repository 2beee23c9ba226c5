import type { Site } from '@hisn/application/contract/accounts.ts';
import type { BuiltPage } from '@hisn/application/contract/pages.ts';
import { escapeHtml, localize, type Language } from '@hisn/domain';

/** The top of a page as this site shows it to a guest. Empty for a page of which the build drew none. */
export function posterOf(
  { posters }: BuiltPage,
  { name, logoUrl, accessMode }: Pick<Site, 'name' | 'logoUrl' | 'accessMode'>,
  language: Language,
): string {
  const poster = posters.find(
    ({ sells, ownLogo }) => sells === (accessMode !== 'open') && ownLogo === Boolean(logoUrl),
  );
  const fill = (slot: string): string => escapeHtml(slot === 'SITE_NAME' ? localize(name, language) : (logoUrl ?? ''));
  return poster?.html[language].replace(/SITE_NAME|SITE_LOGO/g, fill) ?? '';
}
