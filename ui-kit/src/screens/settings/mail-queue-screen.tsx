import { MailCheckIcon, RotateCwIcon, Trash2Icon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { QueuedMail } from '@hisn/application/contract/settings.ts';
import { Badge } from '../../components/badge/badge.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import { Text } from '../../components/text/text.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import type { Action } from '../../model/action.ts';
import type { ListModel } from '../admin/list-model.ts';
import { ListPage } from '../admin/list-page.tsx';
import { Person } from '../admin/person.tsx';
import { SettingsTabs } from './settings-tabs.tsx';

export interface MailQueueModel {
  readonly list: ListModel<QueuedMail>;
  readonly retry: Action<readonly QueuedMail[]>;
  readonly remove: Action<readonly QueuedMail[]>;
}

const TONES = { waiting: 'info', retrying: 'warning', failed: 'danger' } as const;

export function MailQueueScreen({ model }: { model: MailQueueModel }): ReactNode {
  const [{ t }, format] = [useTranslation('settings'), useFormat()];
  const statuses = Object.keys(TONES).map((value) => ({ value, label: t(`queue.statuses.${value}`) }));
  return (
    <ListPage
      title={t('shell:title.systemSettings')}
      lead={t('queue.lead')}
      list={model.list}
      rowKey={({ id }) => String(id)}
      rowName={({ to }) => to}
      searchLabel={t('queue.search')}
      empty={<EmptyState icon={MailCheckIcon} title={t('queue.empty')} />}
      filters={[{ name: 'status', label: t('queue.status'), options: statuses }]}
      columns={[
        {
          id: 'mail',
          header: t('queue.mail'),
          cell: ({ to, subject }) => <Person person={{ fullName: subject, email: to }} />,
        },
        {
          id: 'queuedAt',
          header: t('queue.queued'),
          sortable: true,
          cell: ({ queuedAt }) => format.dateTime(queuedAt),
        },
        { id: 'attempts', header: t('queue.attempts'), align: 'end', cell: ({ attempts }) => format.number(attempts) },
        {
          id: 'status',
          header: t('queue.status'),
          cell: ({ status, lastError }) => (
            <Stack gap={1} align="start">
              <Badge tone={TONES[status]}>{t(`queue.statuses.${status}`)}</Badge>
              <Text size="sm" tone="muted">
                <UserText>{lastError ?? ''}</UserText>
              </Text>
            </Stack>
          ),
        },
      ]}
      rowActions={[
        {
          label: t('queue.retry'),
          icon: RotateCwIcon,
          bulk: true,
          when: ({ status }) => status !== 'waiting',
          action: model.retry,
        },
        {
          label: t('common:action.delete'),
          icon: Trash2Icon,
          danger: true,
          bulk: true,
          confirm: t('queue.confirmRemove'),
          action: model.remove,
        },
      ]}
    >
      <SettingsTabs current="queue" />
    </ListPage>
  );
}
