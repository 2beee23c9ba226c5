import type { BuiltPage } from '@hisn/application/contract/pages.ts';
import { mapLanguages, type Localized } from '@hisn/domain';
import { createI18n } from '@hisn/ui-kit/i18n/create-i18n.ts';
import { drawPosters } from '../public-site/draw-posters.tsx';
import { ROUTES } from '../routes.ts';
import { isPage } from './route.ts';

export interface RouteDescription extends Omit<BuiltPage, 'files' | 'namespaces'> {
  /** The end of the path of the file that its page imports. */
  readonly module: string | undefined;
}

/** Runs in the build, and never in a browser. */
export async function describeRoutes(): Promise<RouteDescription[]> {
  const wording = { en: await createI18n('en'), ar: await createI18n('ar') };
  for (const i18n of Object.values(wording)) await i18n.loadNamespaces(['shell', 'descriptions', 'landing']);
  const say = (key: string): Localized => mapLanguages((language) => wording[language].t(key));

  return ROUTES.map((route) => {
    const page = isPage(route) ? route : undefined;
    const described =
      page?.access === 'anyone' && !route.path.includes(':') && wording.en.exists(`descriptions:${route.path}`);
    return {
      path: route.path,
      sells: page?.sells ?? false,
      title: say(`shell:title.${page?.title ?? 'landing'}`),
      description: described ? say(`descriptions:${route.path}`) : null,
      posters: route.path === '/' ? drawPosters(wording) : [],
      module: page && /(\/src\/[^"']+)["']/.exec(String(page.page))?.[1],
    };
  });
}
