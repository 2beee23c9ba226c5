import type { i18n as I18n } from 'i18next';
import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import type { Poster } from '@hisn/application/contract/pages.ts';
import { mapLanguages, type Language } from '@hisn/domain';
import { LandingPoster } from '@hisn/ui-kit/screens/public-site/landing/landing-poster.tsx';
import { ROUTES } from '../routes.ts';
import { isPage } from '../routing/route.ts';

const IN_MENU = ROUTES.filter(isPage)
  .filter(({ shell, menu }) => shell === 'site' && menu)
  .toSorted((a, b) => (a.menu?.order ?? 0) - (b.menu?.order ?? 0));

function draw(i18n: I18n, sells: boolean, ownLogo: boolean): string {
  const menu = IN_MENU.filter((route) => sells || !route.sells).map(({ path, title, menu }) => ({
    href: path,
    label: i18n.t(`shell:title.${menu?.title ?? title}`),
  }));
  return renderToStaticMarkup(
    <I18nextProvider i18n={i18n}>
      <LandingPoster site={{ name: 'SITE_NAME', logoUrl: ownLogo ? 'SITE_LOGO' : null }} menu={menu} />
    </I18nextProvider>,
  );
}

/** The top of the landing page, for each kind of site. Runs in the build, and never in a browser. */
export function drawPosters(wording: Record<Language, I18n>): Poster[] {
  return [true, false].flatMap((sells) =>
    [true, false].map((ownLogo) => ({
      sells,
      ownLogo,
      html: mapLanguages((language) => draw(wording[language], sells, ownLogo)),
    })),
  );
}
