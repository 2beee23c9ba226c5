import { BanIcon, ScaleIcon, Undo2Icon, UsersIcon, XIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TeamRow } from '@hisn/application/contract/competition-hosting.ts';
import { ProblemAlert } from '../../components/alert/problem-alert.tsx';
import { IconButton } from '../../components/button/icon-button.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import type { Column } from '../../components/table/table.tsx';
import { Ltr } from '../../components/text/ltr.tsx';
import { Text } from '../../components/text/text.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import { FormDialog } from '../admin/form-dialog.tsx';
import { ListView } from '../admin/list-view.tsx';
import type { RefereeModel } from './event-model.ts';

function useTeamColumns({ removeAward }: RefereeModel): Column<TeamRow>[] {
  const { t } = useTranslation('competitions');
  const format = useFormat();
  const named = ({ name, members, disqualified, reason }: TeamRow): ReactNode => (
    <Stack gap={1} align="start">
      <UserText>{name}</UserText>
      <Text size="xs" tone="muted">
        <UserText>{format.list(members)}</UserText>
      </Text>
      {disqualified && (
        <Text size="xs" tone="danger">
          {t('referee.disqualifiedFor', { reason })}
        </Text>
      )}
    </Stack>
  );
  const awarded = ({ awards }: TeamRow): ReactNode =>
    awards.map(({ number, reason, value }) => (
      <Row key={number} gap={2}>
        <Ltr>{format.number(value)}</Ltr>
        <UserText>{reason}</UserText>
        <IconButton
          size="sm"
          icon={XIcon}
          label={t('referee.takeBack', { reason })}
          onClick={() => void removeAward.run(number)}
        />
      </Row>
    ));
  return [
    { id: 'name', header: t('name'), sortable: true, cell: named },
    { id: 'rank', header: t('scores.rank'), sortable: true, cell: ({ rank }) => (rank ? format.number(rank) : '—') },
    { id: 'score', header: t('scores.score'), align: 'end', cell: ({ score }) => format.number(score) },
    { id: 'awards', header: t('referee.awards'), cell: awarded },
  ];
}

export function Referee({ model }: { model: RefereeModel }): ReactNode {
  const { t } = useTranslation('competitions');
  const [asked, setAsked] = useState<{ what: 'award' | 'disqualify'; team?: TeamRow } | null>(null);
  const { teams, award, disqualify, reinstate, removeAward } = model;
  const reason = { kind: 'text', name: 'reason', label: t('referee.reason'), required: true } as const;
  const [teamId, name] = [asked?.team?.id ?? '', asked?.team?.name];
  const close = (): void => setAsked(null);
  return (
    <Stack gap={4}>
      <Text tone="muted">{t('referee.lead')}</Text>
      <ProblemAlert problem={removeAward.problem} />
      <ListView
        label={t('tab.teams')}
        list={teams}
        columns={useTeamColumns(model)}
        rowKey={({ id }) => id}
        rowName={(row) => row.name}
        searchLabel={t('referee.search')}
        rowActions={[
          { label: t('referee.award'), icon: ScaleIcon, onChoose: ([team]) => setAsked({ what: 'award', team }) },
          {
            label: t('referee.disqualify'),
            icon: BanIcon,
            danger: true,
            when: (row) => !row.disqualified,
            onChoose: ([team]) => setAsked({ what: 'disqualify', team }),
          },
          { label: t('referee.reinstate'), icon: Undo2Icon, when: (row) => row.disqualified, action: reinstate },
        ]}
        empty={<EmptyState icon={UsersIcon} title={t('referee.empty')} />}
      />
      {asked?.what === 'award' && (
        <FormDialog
          title={t('admin:list.actionOn', { action: t('referee.award'), name })}
          initial={{ teamId, reason: '', value: 0 }}
          fields={[
            {
              kind: 'number',
              name: 'value',
              label: t('form.points'),
              description: t('referee.valueHelp'),
              required: true,
            },
            reason,
          ]}
          save={award}
          onClose={close}
        />
      )}
      {asked?.what === 'disqualify' && (
        <FormDialog
          title={t('admin:list.actionOn', { action: t('referee.disqualify'), name })}
          submitLabel={t('referee.disqualify')}
          initial={{ teamId, reason: '' }}
          fields={[{ ...reason, description: t('referee.disqualifyHelp') }]}
          save={disqualify}
          onClose={close}
        />
      )}
    </Stack>
  );
}
