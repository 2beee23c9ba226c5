import { PrinterIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { PrintedLink } from '@hisn/application/contract/rosters.ts';
import { INVITATION_DAYS } from '@hisn/domain';
import { Alert } from '../../components/alert/alert.tsx';
import { Button } from '../../components/button/button.tsx';
import { CopyButton } from '../../components/copy-button/copy-button.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { Pagination } from '../../components/pagination/pagination.tsx';
import { usePaged } from '../../components/pagination/use-paged.ts';
import { Table } from '../../components/table/table.tsx';
import { Code } from '../../components/text/code.tsx';
import { Person } from '../admin/person.tsx';
import styles from './rosters.module.css';

/** One-time links: a table on the screen, and slips to cut apart on paper. */
export function LinkSheet({ links }: { links: readonly PrintedLink[] }): ReactNode {
  const { t } = useTranslation('rosters');
  const page = usePaged(links);
  const [address = ''] = links[0]?.url.split('?') ?? [];
  const instruction = t('sheet.instruction');
  const validity = t('sheet.validity', { count: INVITATION_DAYS });

  const paper = (
    <div className={styles.paper}>
      {links.map(({ email, fullName, group, code }) => (
        <div key={email} className={styles.slip}>
          <strong>
            <bdi>{[fullName, group].filter(Boolean).join(' · ')}</bdi>
          </strong>
          <p>
            <bdi>{email}</bdi>
          </p>
          <p>
            {instruction} <bdi dir="ltr">{address}</bdi>
          </p>
          <p className={styles.code}>
            <bdi dir="ltr">{code}</bdi>
          </p>
          <small>{validity}</small>
        </div>
      ))}
    </div>
  );

  return (
    <Stack gap={4}>
      <Alert
        tone="warning"
        title={t('sheet.title')}
        actions={
          <Button icon={PrinterIcon} onClick={() => window.print()}>
            {t('sheet.print')}
          </Button>
        }
      >
        {t('sheet.warning')}
      </Alert>
      <Table
        label={t('sheet.title')}
        phone="stack"
        rows={page.rows}
        rowKey={({ email }) => email}
        columns={[
          { id: 'person', header: t('person'), cell: (link) => <Person person={link} /> },
          { id: 'code', header: t('accept.code'), cell: ({ code }) => <Code>{code}</Code> },
          {
            id: 'copy',
            header: t('sheet.link'),
            align: 'end',
            cell: ({ url, email }) => <CopyButton text={url} label={t('sheet.copy', { email })} />,
          },
        ]}
      />
      <Pagination {...page.paging} />
      {createPortal(paper, document.body)}
    </Stack>
  );
}
