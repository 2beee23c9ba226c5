import { CheckIcon, InboxIcon, MailOpenIcon, ReplyIcon, RotateCcwIcon, Trash2Icon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ContactMessage } from '@hisn/application/contract/contact.ts';
import { CONTACT_TOPICS } from '@hisn/domain';
import { Badge } from '../../components/badge/badge.tsx';
import { ButtonLink } from '../../components/button/button-link.tsx';
import { Dialog } from '../../components/dialog/dialog.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import { Text } from '../../components/text/text.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import type { Action } from '../../model/action.ts';
import { ExportLink } from '../admin/export-link.tsx';
import type { ListModel } from '../admin/list-model.ts';
import { ListPage } from '../admin/list-page.tsx';
import { Person } from '../admin/person.tsx';

export interface MessagesModel {
  readonly list: ListModel<ContactMessage>;
  readonly exportUrl: string;
  readonly markHandled: Action<readonly ContactMessage[]>;
  readonly reopen: Action<readonly ContactMessage[]>;
  readonly remove: Action<readonly ContactMessage[]>;
}

function Sender({ message }: { message: ContactMessage }): ReactNode {
  return <Person person={{ fullName: message.name, email: message.email }} />;
}

export function MessagesScreen({ model }: { model: MessagesModel }): ReactNode {
  const [{ t }, format] = [useTranslation('contact'), useFormat()];
  const [read, setRead] = useState<ContactMessage>();
  return (
    <ListPage
      title={t('shell:title.contactMessages')}
      lead={t('admin.lead')}
      actions={<ExportLink href={model.exportUrl} />}
      list={model.list}
      rowKey={({ id }) => id}
      rowName={({ name }) => name}
      searchLabel={t('admin.search')}
      empty={<EmptyState icon={InboxIcon} title={t('admin.empty')} />}
      filters={[
        {
          name: 'status',
          label: t('admin.status'),
          options: ['open', 'handled'].map((value) => ({ value, label: t(`admin.statuses.${value}`) })),
        },
        {
          name: 'topic',
          label: t('topic'),
          options: CONTACT_TOPICS.map((value) => ({ value, label: t(`topics.${value}`) })),
        },
      ]}
      columns={[
        { id: 'name', header: t('admin.from'), sortable: true, cell: (message) => <Sender message={message} /> },
        {
          id: 'message',
          header: t('message'),
          cell: ({ topic, message }) => (
            <div>
              {t(`topics.${topic}`)}
              <Text size="sm" tone="muted" lines={2}>
                <UserText>{message.slice(0, 140)}</UserText>
              </Text>
            </div>
          ),
        },
        {
          id: 'receivedAt',
          header: t('admin.received'),
          sortable: true,
          cell: (row) => format.dateTime(row.receivedAt),
        },
        {
          id: 'status',
          header: t('admin.status'),
          cell: ({ status }) => (
            <Badge tone={status === 'open' ? 'accent' : 'neutral'}>{t(`admin.statuses.${status}`)}</Badge>
          ),
        },
      ]}
      rowActions={[
        { label: t('admin.read'), icon: MailOpenIcon, prominent: true, onChoose: ([message]) => setRead(message) },
        {
          label: t('admin.markHandled'),
          icon: CheckIcon,
          bulk: true,
          when: ({ status }) => status === 'open',
          action: model.markHandled,
        },
        {
          label: t('admin.reopen'),
          icon: RotateCcwIcon,
          when: ({ status }) => status === 'handled',
          action: model.reopen,
        },
        {
          label: t('common:action.delete'),
          icon: Trash2Icon,
          danger: true,
          bulk: true,
          confirm: t('admin.confirmDelete'),
          action: model.remove,
        },
      ]}
    >
      {read && (
        <Dialog
          open
          onClose={() => setRead(undefined)}
          title={t(`topics.${read.topic}`)}
          actions={
            <ButtonLink href={`mailto:${encodeURIComponent(read.email).replace('%40', '@')}`} icon={ReplyIcon}>
              {t('admin.reply')}
            </ButtonLink>
          }
        >
          <Sender message={read} />
          <UserText block>{read.message}</UserText>
        </Dialog>
      )}
    </ListPage>
  );
}
