import {
  ArrowLeftIcon,
  MailPlusIcon,
  RefreshCwIcon,
  SendIcon,
  UploadIcon,
  UserMinusIcon,
  UsersIcon,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TaughtClass } from '@hisn/application/contract/teaching.ts';
import { Alert } from '../../components/alert/alert.tsx';
import { ProblemAlert } from '../../components/alert/problem-alert.tsx';
import { Badge } from '../../components/badge/badge.tsx';
import { Button } from '../../components/button/button.tsx';
import { Card } from '../../components/card/card.tsx';
import { CopyButton } from '../../components/copy-button/copy-button.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import { Switch } from '../../components/switch/switch.tsx';
import { Text } from '../../components/text/text.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import { FormDialog } from '../admin/form-dialog.tsx';
import { ListView } from '../admin/list-view.tsx';
import { Person } from '../admin/person.tsx';
import { RosterImport } from '../rosters/roster-import.tsx';
import type { ClassSettingsModel, LearnersModel } from './class-model.ts';
import styles from './classes.module.css';

interface LearnersTabProps {
  model: LearnersModel;
  taught: TaughtClass;
  edit: ClassSettingsModel['edit'];
}

function JoinCode({ model: { renewCode }, taught, edit }: LearnersTabProps): ReactNode {
  const { t } = useTranslation('teaching');
  return (
    <Card>
      <Row justify="between">
        <div>
          <Text size="sm" tone="muted">
            {t('codeNote')}
          </Text>
          <bdi dir="ltr" className={styles.joinCode}>
            {taught.code}
          </bdi>
        </div>
        <Row>
          <Switch
            label={t('joinable')}
            checked={taught.joinable}
            onChange={(joinable) => void edit.run({ joinable })}
          />
          <CopyButton text={taught.joinUrl} label={t('copyLink')} showLabel variant="secondary" size="sm" />
          <Button
            variant="ghost"
            size="sm"
            icon={RefreshCwIcon}
            pending={renewCode.pending}
            onClick={() => void renewCode.run()}
          >
            {t('renewCode')}
          </Button>
        </Row>
      </Row>
      <ProblemAlert problem={edit.problem ?? renewCode.problem} />
    </Card>
  );
}

export function LearnersTab(props: LearnersTabProps): ReactNode {
  const [{ t }, format] = [useTranslation('teaching'), useFormat()];
  const { model, taught } = props;
  const [adding, setAdding] = useState<'roster' | 'addresses' | null>(null);

  if (adding === 'roster') {
    return (
      <Stack gap={4}>
        <Row>
          <Button variant="ghost" size="sm" icon={ArrowLeftIcon} onClick={() => setAdding(null)}>
            {t('backToLearners')}
          </Button>
        </Row>
        <Text tone="muted">{t('rosterNote')}</Text>
        <RosterImport model={model.roster} usesOutbox={model.usesOutbox} />
      </Stack>
    );
  }
  return (
    <Stack gap={4}>
      {!taught.archived && (
        <>
          <JoinCode {...props} />
          <Row>
            <Button icon={UploadIcon} onClick={() => setAdding('roster')}>
              {t('shell:title.importRoster')}
            </Button>
            <Button variant="secondary" icon={MailPlusIcon} onClick={() => setAdding('addresses')}>
              {t('invite')}
            </Button>
          </Row>
        </>
      )}
      <ListView
        label={t('learners')}
        list={model.list}
        rowKey={({ id }) => id}
        rowName={({ fullName, email }) => fullName || email}
        searchLabel={t('searchLearners')}
        empty={<EmptyState icon={UsersIcon} title={t('noLearners')} />}
        filters={[
          {
            name: 'status',
            label: t('status'),
            options: ['joined', 'invited'].map((value) => ({ value, label: t(value) })),
          },
        ]}
        columns={[
          { id: 'fullName', header: t('learner'), sortable: true, cell: (member) => <Person person={member} /> },
          {
            id: 'group',
            header: t('rosters:group'),
            sortable: true,
            cell: ({ group }) => <UserText>{group ?? '—'}</UserText>,
          },
          {
            id: 'joinedAt',
            header: t('joined'),
            cell: ({ joinedAt }) => (joinedAt ? format.date(joinedAt) : <Badge tone="info">{t('invited')}</Badge>),
          },
        ]}
        rowActions={[
          { label: t('remind'), icon: SendIcon, bulk: true, when: ({ joinedAt }) => !joinedAt, action: model.remind },
          {
            label: t('common:action.remove'),
            icon: UserMinusIcon,
            danger: true,
            bulk: true,
            confirm: t('confirmRemoveLearner'),
            action: model.remove,
          },
        ]}
      />
      {adding === 'addresses' && (
        <FormDialog
          title={t('invite')}
          initial={{ emails: '' }}
          save={model.invite}
          submitLabel={t('sendInvitations')}
          onClose={() => setAdding(null)}
          fields={[
            {
              kind: 'text',
              name: 'emails',
              label: t('addresses'),
              description: t('addressesNote'),
              rows: 5,
              mono: true,
              required: true,
            },
          ]}
        >
          {model.usesOutbox && <Alert tone="warning">{t('rosters:invite.outbox')}</Alert>}
        </FormDialog>
      )}
    </Stack>
  );
}
