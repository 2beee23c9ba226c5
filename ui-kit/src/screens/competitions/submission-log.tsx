import { ScrollTextIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SubmissionRow } from '@hisn/application/contract/competition-hosting.ts';
import { Badge } from '../../components/badge/badge.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import type { Column } from '../../components/table/table.tsx';
import { Code } from '../../components/text/code.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import type { ListModel } from '../admin/list-model.ts';
import { ListView } from '../admin/list-view.tsx';
import styles from './competitions.module.css';

const TONES = { correct: 'success', partial: 'info', wrong: 'neutral' } as const;

export function SubmissionLog({ log }: { log: ListModel<SubmissionRow> }): ReactNode {
  const { t } = useTranslation('competitions');
  const format = useFormat();
  const columns: Column<SubmissionRow>[] = [
    { id: 'team', header: t('name'), cell: ({ team }) => <UserText>{team}</UserText> },
    { id: 'player', header: t('log.player'), cell: ({ username }) => <UserText>{username ?? '—'}</UserText> },
    { id: 'challenge', header: t('log.challenge'), cell: ({ challenge }) => <UserText>{challenge}</UserText> },
    {
      id: 'answer',
      header: t('log.answer'),
      cell: ({ answer }) => (
        <span className={styles.answer}>
          <Code>{answer}</Code>
        </span>
      ),
    },
    {
      id: 'outcome',
      header: t('log.outcome'),
      cell: ({ outcome, flagOf }) =>
        flagOf ? (
          <Badge tone="danger">{t('log.flagOf', { name: flagOf })}</Badge>
        ) : (
          <Badge tone={TONES[outcome]}>{t(`log.${outcome}`)}</Badge>
        ),
    },
    { id: 'at', header: t('log.at'), sortable: true, cell: ({ at }) => format.dateTime(at) },
  ];
  const options = [...Object.keys(TONES), 'shared'].map((value) => ({ value, label: t(`log.${value}`) }));
  return (
    <ListView
      label={t('tab.log')}
      list={log}
      columns={columns}
      rowKey={({ id }) => id}
      rowName={({ team }) => team}
      searchLabel={t('log.search')}
      filters={[{ name: 'outcome', label: t('log.outcome'), options }]}
      empty={<EmptyState icon={ScrollTextIcon} title={t('log.empty')} />}
    />
  );
}
