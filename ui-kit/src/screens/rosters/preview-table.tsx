import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PreviewRow } from '@hisn/application/contract/rosters.ts';
import { Badge } from '../../components/badge/badge.tsx';
import { Chips } from '../../components/chips/chips.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { Pagination } from '../../components/pagination/pagination.tsx';
import { usePaged } from '../../components/pagination/use-paged.ts';
import { Table } from '../../components/table/table.tsx';
import { Text } from '../../components/text/text.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { useLocalized } from '../../i18n/use-localized.ts';
import { Person } from '../admin/person.tsx';

const TONES = { new: 'success', known: 'neutral', skipped: 'danger' } as const;

export function PreviewTable({ rows }: { rows: readonly PreviewRow[] }): ReactNode {
  const [{ t }, localized] = [useTranslation('rosters'), useLocalized()];
  const [shown, setShown] = useState('all');
  const rowsOf = (outcome: string): readonly PreviewRow[] =>
    outcome === 'all' ? rows : rows.filter((row) => row.outcome === outcome);
  const page = usePaged(rowsOf(shown));
  const options = ['all', ...Object.keys(TONES)]
    .map((value) => ({ value, label: t(`outcome.${value}`), count: rowsOf(value).length }))
    .filter(({ count }) => count > 0);

  return (
    <Stack gap={4}>
      <Chips
        label={t('show')}
        options={options}
        value={shown}
        onChange={(value) => {
          setShown(value);
          page.paging.onChange(0);
        }}
      />
      <Table
        label={t('preview')}
        phone="stack"
        rows={page.rows}
        rowKey={({ sheet, line }) => `${sheet} ${line}`}
        columns={[
          { id: 'person', header: t('person'), cell: (row) => <Person person={row} /> },
          {
            id: 'line',
            header: t('line'),
            cell: ({ sheet, line }) => <UserText>{`${sheet} ${line}`.trim()}</UserText>,
          },
          { id: 'group', header: t('group'), cell: ({ group }) => <UserText>{group ?? '—'}</UserText> },
          {
            id: 'outcome',
            header: t('result'),
            cell: ({ outcome, problem }) => (
              <Stack gap={1} align="start">
                <Badge tone={TONES[outcome]}>{t(`outcome.${outcome}`)}</Badge>
                {problem && <Text size="sm">{localized(problem)}</Text>}
              </Stack>
            ),
          },
        ]}
      />
      <Pagination {...page.paging} />
    </Stack>
  );
}
