import { LogOutIcon } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Avatar } from '../../components/avatar/avatar.tsx';
import { Button } from '../../components/button/button.tsx';
import { Row } from '../../components/layout/row.tsx';
import { type LayoutModel, type LayoutProps, currentEntry, viewerName } from '../layout-model.ts';
import { Brand } from '../parts/brand.tsx';
import { LanguageSwitch } from '../parts/language-switch.tsx';
import { Page, SkipLink } from '../parts/page.tsx';
import { ScrollToTop } from '../parts/scroll-to-top.tsx';
import { SideMenu } from '../parts/side-menu.tsx';
import { SidePanel } from '../parts/side-panel.tsx';
import styles from './shell.module.css';

export interface ShellModel extends LayoutModel {
  /** The current menu entry's label unless given. */
  readonly title?: string;
}

interface ShellProps extends LayoutProps<ShellModel> {
  /** Under the viewer's name. */
  standing: ReactNode;
  /** Under the menu. */
  extra?: ReactNode;
}

/** The frame that the dashboard and the admin area share. */
export function Shell({ model, tools, standing, extra, children }: ShellProps): ReactNode {
  const { t } = useTranslation();
  const { site, viewer, menu, path, onLogOut } = model;
  const name = (viewer && viewerName(viewer)) || t('account.user');
  const avatar = <Avatar name={name} src={viewer?.avatarUrl} />;
  const navigation = (
    <>
      <div className={styles.scroller}>
        <SideMenu menu={menu} path={path} />
        {extra}
      </div>
      {viewer && (
        <div className={styles.viewer}>
          {avatar}
          <div>
            <bdi>{name}</bdi>
            {standing}
          </div>
        </div>
      )}
    </>
  );
  const session = (
    <>
      <LanguageSwitch />
      <Button variant="ghost" size="sm" icon={LogOutIcon} onClick={() => onLogOut()}>
        {t('account.logOut')}
      </Button>
    </>
  );

  return (
    <div className={styles.shell}>
      <SkipLink />
      <aside aria-label={t('nav.sidebar')} className={styles.sidebar}>
        <div className={styles.brand}>
          <Brand site={site} />
        </div>
        {navigation}
      </aside>
      <div className={styles.column}>
        <header className={styles.header}>
          <p className={styles.title}>{model.title ?? currentEntry(menu, path)?.label}</p>
          <Suspense>{tools}</Suspense>
          <div className={styles.session}>{session}</div>
          {viewer && (
            <a href="/dashboard/profile" aria-label={t('account.profile')} className={styles.profile}>
              <Avatar name={name} src={viewer.avatarUrl} size="sm" />
            </a>
          )}
          <SidePanel path={path} className={styles.toggle}>
            <Brand site={site} />
            {navigation}
            <Row justify="between">{session}</Row>
          </SidePanel>
        </header>

        <Page path={path} className={styles.main}>
          {children}
        </Page>
      </div>
      <ScrollToTop />
    </div>
  );
}
