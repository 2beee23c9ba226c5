import type { FastifyRequest } from 'fastify';
import { describeSession } from '@hisn/application/accounts/describe-session.ts';
import { accountsContract } from '@hisn/application/contract/accounts.ts';
import type { Boot } from '@hisn/application/contract/pages.ts';
import { SUBJECTS } from '@hisn/application/public-site/subjects.ts';
import { siteSettings } from '@hisn/application/settings/site-settings.ts';
import { isLanguage, LANGUAGE_COOKIE, localize, type Language, type Localized } from '@hisn/domain';
import type { Site } from '@hisn/infrastructure/site.ts';
import { Cookies, SIGN_IN_COOKIE } from '../access/cookies.ts';
import type { PagePreview } from '../http/page-preview.ts';
import { languageOf, visitOf } from '../http/visit.ts';
import { PAGE_PREVIEWS } from '../page-previews.ts';
import { pageFinder, readBuiltPages } from './built-pages.ts';
import { preloadTag, searchTags } from './page-tags.ts';
import { posterOf } from './poster.ts';

type Render = (request: FastifyRequest, template: string) => Promise<{ status: number; html: string }>;

/** Fills the app's one HTML file in for an address. It holds nothing that a guest may not see. */
export function pageRenderer(site: Site): Render {
  const { ports } = site;
  const [findPage, cookies] = [pageFinder(readBuiltPages()), new Cookies(site)];

  async function guestSession(request: FastifyRequest): Promise<Boot['session']> {
    if (cookies.read(request, SIGN_IN_COOKIE) !== null) return undefined;
    const guest = {
      kind: 'guest',
      id: ports.secrets.uuid(),
      tier: null,
      unconfirmed: null,
      ...visitOf(request),
    } as const;
    return accountsContract['GET /api/session'].output.parse(await describeSession(ports)(guest));
  }

  /** A page whose preview fails is served without one, and says for itself what is wrong. */
  async function previewOf(path: string, language: Language): Promise<PagePreview | null> {
    for (const source of PAGE_PREVIEWS) {
      const preview = await source(ports)(path, language).catch(() => null);
      if (preview) return preview;
    }
    return null;
  }

  return async (request, template) => {
    const [path = ''] = request.url.split('?');
    const found = findPage(path);
    if (!found) return { status: 404, html: template };
    const {
      page,
      params: [id],
    } = found;
    const { lang } = request.query as { lang?: unknown };
    const language = [lang, request.cookies[LANGUAGE_COOKIE]].find(isLanguage) ?? languageOf(request);
    const say = (text: Localized): string => localize(text, language);
    const { name, logoUrl, accessMode } = ports.settings.get(siteSettings);

    const subjects = SUBJECTS[page.path];
    const subject = subjects?.listed(ports).find((each) => each.id === id);
    const isMissing = page.path === '*' || (subjects !== undefined && !subjects.exists(ports, id ?? ''));
    const description = page.sells && accessMode === 'open' ? null : (subject?.summary ?? page.description);
    const title = say(subject?.title ?? page.title);
    const canonicalPath = description && page.path.replace(/:\w+/, subject?.id ?? '');
    const preview = description ? { title, description: say(description) || title } : await previewOf(path, language);

    const boot: Boot = { namespaces: page.namespaces, session: await guestSession(request) };
    const tags = [
      ...searchTags(
        { language, languageInAddress: isLanguage(lang), siteName: say(name), title, preview, canonicalPath },
        ports.linkTo,
      ),
      ...page.files[language].map(preloadTag),
      `<script type="application/json" id="boot">${JSON.stringify(boot).replaceAll('<', '\\u003c')}</script>`,
    ];
    const poster = boot.session ? posterOf(page, { name, logoUrl, accessMode }, language) : '';
    // Functions, because a replacement string would give `$&` in someone's text a meaning.
    const html = template
      .replace('<html lang="en">', `<html lang="${language}" dir="${language === 'ar' ? 'rtl' : 'ltr'}">`)
      .replace(/<title>.*?<\/title>/, '')
      .replace('<div id="root">', (root) => root + poster)
      .replace('</head>', (end) => `${tags.join('\n')}\n${end}`);
    return { status: isMissing ? 404 : 200, html };
  };
}
