import { clsx } from 'clsx';
import { MenuIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button/button-link.tsx';
import { IconButton } from '../../../components/button/icon-button.tsx';
import type { LayoutModel } from '../../../layouts/layout-model.ts';
import { Brand } from '../../../layouts/parts/brand.tsx';
import header from '../../../layouts/site-layout/site-header.module.css';
import layout from '../../../layouts/site-layout/site-layout.module.css';
import { Hero } from './hero.tsx';
import styles from './landing.module.css';

/** The first screen, exactly where the app will draw it. Of the header it has what works without a script: the links. */
export function LandingPoster({ site, menu }: Pick<LayoutModel, 'site' | 'menu'>): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={layout.site}>
      <header className={header.header}>
        <div className={header.bar}>
          <Brand site={site} />
          <nav aria-label={t('nav.main')} className={header.links}>
            {menu.map(({ href, label }) => (
              <a key={href} href={href} aria-current={href === '/' ? 'page' : undefined}>
                {label}
              </a>
            ))}
          </nav>
          <div className={header.tools}>
            <div className={header.account}>
              <ButtonLink href="/login" variant="ghost" size="sm">
                {t('account.logIn')}
              </ButtonLink>
              <ButtonLink href="/signup" size="sm">
                {t('account.signUp')}
              </ButtonLink>
            </div>
            <div className={clsx(header.toggle, styles.reserved)}>
              <IconButton icon={MenuIcon} label={t('nav.menu')} />
            </div>
          </div>
        </div>
      </header>
      <Hero signedIn={false} />
    </div>
  );
}
