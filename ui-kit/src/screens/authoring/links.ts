import type { EditedKind } from '@hisn/domain';

/** An instructor's own content is in the dashboard, and the site's in the admin area. */
const areaHref = (own: boolean): string => (own ? '/dashboard/my-content' : '/admin/content');

export const listHref = (own: boolean, kind: EditedKind): string =>
  own && kind === 'modules' ? areaHref(own) : `${areaHref(own)}/${kind}`;

export const newHref = (own: boolean, kind: EditedKind): string => `${areaHref(own)}/${kind}/new`;

export const editHref = (own: boolean, kind: EditedKind, id: string): string => `${areaHref(own)}/${kind}/${id}/edit`;

export const transferHref = (own: boolean): string => `${areaHref(own)}/transfer`;

const PLACES: Partial<Record<EditedKind, string>> = {
  paths: '/dashboard/learning-paths',
  modules: '/dashboard/modules',
  challenges: '/dashboard/challenges',
  articles: '/blog',
};

/** Where learners find a published item, if it has a page. */
export const siteHref = (kind: EditedKind, id: string): string | undefined => PLACES[kind] && `${PLACES[kind]}/${id}`;
