import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './tabs.module.css';

export interface LinkTabsProps {
  label: string;
  links: readonly { readonly href: string; readonly label: string; readonly icon?: LucideIcon }[];
  /** The `href` of the page being shown. */
  current: string;
}

/** On a phone the row scrolls, and the current tab may lie past its edge. The page itself must not move. */
function reveal(tab: HTMLElement | null): void {
  const row = tab?.parentElement;
  if (!tab || !row) return;
  const [own, whole] = [tab.getBoundingClientRect(), row.getBoundingClientRect()];
  row.scrollLeft += own.x + own.width / 2 - (whole.x + whole.width / 2);
}

/** Looks like tabs, but each is a page with an address of its own. */
export function LinkTabs({ label, links, current }: LinkTabsProps): ReactNode {
  return (
    <nav aria-label={label} className={styles.list}>
      {links.map(({ href, label: text, icon: Icon }) => (
        <a
          key={href}
          ref={href === current ? reveal : undefined}
          href={href}
          className={styles.tab}
          aria-current={href === current ? 'page' : undefined}
        >
          {Icon && <Icon size={17} />}
          {text}
        </a>
      ))}
    </nav>
  );
}
