import { EyeIcon, ScrollTextIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AuditEntry } from '@hisn/application/contract/admin-log.ts';
import type { Reply } from '@hisn/application/contract/endpoints.ts';
import { changesBetween } from '@hisn/domain';
import { ProblemAlert } from '../../components/alert/problem-alert.tsx';
import { DescriptionList } from '../../components/description-list/description-list.tsx';
import { Dialog } from '../../components/dialog/dialog.tsx';
import { Skeleton } from '../../components/skeleton/skeleton.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import { Table } from '../../components/table/table.tsx';
import { Code } from '../../components/text/code.tsx';
import { Text } from '../../components/text/text.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import type { Action } from '../../model/action.ts';
import type { ListModel } from '../admin/list-model.ts';
import { ListPage } from '../admin/list-page.tsx';

type FullEntry = Reply<'GET /api/admin/audit-log/{id}'>;

export interface AuditLogModel {
  readonly list: ListModel<AuditEntry, Reply<'GET /api/admin/audit-log'>>;
  readonly open: Action<number, FullEntry>;
}

const accountLink = (id: string, name: string): ReactNode => (
  <a href={`/admin/users/${id}`}>
    <UserText>{name}</UserText>
  </a>
);

function Actor({ entry: { actorId, actorName } }: { entry: AuditEntry }): ReactNode {
  const { t } = useTranslation('admin-log');
  if (actorId === null) return t('commandLine');
  return actorName === null ? t('erased') : accountLink(actorId, actorName);
}

const subjectOf = ({ subject, subjectName }: AuditEntry): ReactNode =>
  subjectName === null ? <UserText>{subject || '—'}</UserText> : accountLink(subject, subjectName);

function Changes({ entry }: { entry: FullEntry }): ReactNode {
  const { t } = useTranslation('admin-log');
  const changes = changesBetween(entry.before, entry.after);
  if (changes.length === 0) return <Text tone="muted">{t('noValues')}</Text>;
  return (
    <Table
      label={t('details')}
      phone="stack"
      rows={changes}
      rowKey={({ path }) => path}
      columns={[
        { id: 'path', header: t('field'), cell: ({ path }) => <Code>{path}</Code> },
        { id: 'before', header: t('before'), cell: ({ before }) => <UserText block>{before || '—'}</UserText> },
        { id: 'after', header: t('after'), cell: ({ after }) => <UserText block>{after || '—'}</UserText> },
      ]}
    />
  );
}

export function AuditLogScreen({ model: { list, open } }: { model: AuditLogModel }): ReactNode {
  const [{ t }, format] = [useTranslation('admin-log'), useFormat()];
  const [shown, setShown] = useState<AuditEntry>();
  const actions = list.page.state === 'ready' ? list.page.data.actions : [];
  const show = ([entry]: readonly AuditEntry[]): void => {
    setShown(entry);
    open.reset();
    if (entry) void open.run(entry.id);
  };

  return (
    <ListPage
      title={t('shell:title.auditLog')}
      lead={t('lead')}
      list={list}
      rowKey={({ id }) => String(id)}
      rowName={({ action, at }) => `${action} ${format.dateTime(at)}`}
      searchLabel={t('search')}
      empty={<EmptyState icon={ScrollTextIcon} title={t('empty')} />}
      filters={[{ name: 'action', label: t('action'), options: actions.map((value) => ({ value, label: value })) }]}
      columns={[
        { id: 'at', header: t('when'), sortable: true, cell: ({ at }) => format.dateTime(at) },
        { id: 'actor', header: t('who'), cell: (entry) => <Actor entry={entry} /> },
        { id: 'action', header: t('action'), cell: ({ action }) => <Code>{action}</Code> },
        { id: 'subject', header: t('subject'), cell: subjectOf },
      ]}
      rowActions={[{ label: t('details'), icon: EyeIcon, prominent: true, onChoose: show }]}
    >
      {shown && (
        <Dialog open size="lg" title={<Code>{shown.action}</Code>} onClose={() => setShown(undefined)}>
          <DescriptionList
            layout="grid"
            items={[
              { term: t('when'), value: format.dateTime(shown.at) },
              { term: t('who'), value: <Actor entry={shown} /> },
              { term: t('subject'), value: subjectOf(shown) },
            ]}
          />
          <ProblemAlert problem={open.problem} />
          {open.pending && <Skeleton shape="rows" />}
          {open.result?.id === shown.id && <Changes entry={open.result} />}
        </Dialog>
      )}
    </ListPage>
  );
}
