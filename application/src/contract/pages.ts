import type { Localized } from '@hisn/domain';
import type { Reply } from './endpoints.ts';

/** What the web app's build tells the server about one route. */
export interface BuiltPage {
  /** In the router's notation. */
  readonly path: string;
  readonly sells: boolean;
  readonly title: Localized;
  /** Only a page that search engines should list has one. */
  readonly description: Localized | null;
  /** The scripts, styles and fonts that its first paint needs. */
  readonly files: Localized<readonly string[]>;
  readonly namespaces: readonly string[];
  /** One for each kind of site, or none. */
  readonly posters: readonly Poster[];
}

/** What a guest sees until the scripts have run. */
export interface Poster {
  readonly sells: boolean;
  readonly ownLogo: boolean;
  /** With `SITE_NAME` and `SITE_LOGO` where the server puts the site's own. */
  readonly html: Localized;
}

/** What the server puts in the page, so that the app need not ask for it. */
export interface Boot {
  readonly namespaces: readonly string[];
  /** Only for a browser that has no sign-in cookie. */
  readonly session?: Reply<'GET /api/session'>;
}
