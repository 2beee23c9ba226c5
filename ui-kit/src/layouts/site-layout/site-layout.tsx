import type { ReactNode } from 'react';
import type { LayoutModel, LayoutProps } from '../layout-model.ts';
import { Page, SkipLink } from '../parts/page.tsx';
import { ScrollToTop } from '../parts/scroll-to-top.tsx';
import { type FooterModel, SiteFooter } from './site-footer.tsx';
import { SiteHeader } from './site-header.tsx';
import styles from './site-layout.module.css';

export interface SiteLayoutModel extends LayoutModel {
  readonly footer: FooterModel;
}

export interface SiteLayoutProps extends LayoutProps<SiteLayoutModel> {
  newsletter?: ReactNode;
}

/** A page gets margins and a readable width, unless its outermost element has `data-bleed`. */
export function SiteLayout({ model, tools, newsletter, children }: SiteLayoutProps): ReactNode {
  return (
    <div className={styles.site}>
      <SkipLink />
      <SiteHeader model={model} tools={tools} />

      <Page path={model.path} className={styles.main}>
        {children}
      </Page>
      <SiteFooter site={model.site} footer={model.footer} newsletter={newsletter} />
      <ScrollToTop />
    </div>
  );
}
