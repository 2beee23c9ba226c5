import type { Role, Tier } from '@hisn/domain';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export interface SiteIdentity {
  readonly name: string;
  /** An operator's own logo, in place of the tower. */
  readonly logoUrl?: string | null;
}

export interface Viewer {
  readonly email: string;
  readonly fullName?: string | null;
  readonly avatarUrl?: string | null;
  readonly role: Role;
  readonly tier: Tier;
  readonly coins: number;
}

export interface MenuEntry {
  /** Other addresses under which it is the current entry. */
  readonly covers?: readonly string[];
  readonly href: string;
  readonly label: string;
  readonly icon?: LucideIcon;
  /** Entries with the same group are listed under it. */
  readonly group?: string;
}

export interface LayoutModel {
  readonly site: SiteIdentity;
  /** Null for a guest; undefined while that is not yet known. */
  readonly viewer: Viewer | null | undefined;
  readonly path: string;
  readonly menu: readonly MenuEntry[];
  readonly onLogOut: () => void;
}

export interface LayoutProps<Model = LayoutModel> {
  model: Model;
  /** In the header: search, the notification bell. */
  tools?: ReactNode;

  children: ReactNode;
}

/** The entry whose address is the longest start of `path`. Home stands only for itself. */
export function currentEntry(menu: readonly MenuEntry[], path: string): MenuEntry | undefined {
  return menu
    .filter(({ href, covers = [] }) => [href, ...covers].some((each) => path === each || path.startsWith(`${each}/`)))
    .toSorted((a, b) => b.href.length - a.href.length)[0];
}

/** Empty when the account has neither a name nor an address. */
export function viewerName({ fullName, email }: Viewer): string {
  return fullName?.trim() || (email.split('@')[0] ?? '');
}
