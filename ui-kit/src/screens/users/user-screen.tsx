import { KeyRoundIcon, ScrollTextIcon, ZapIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { UserDetail, UserRow } from '@hisn/application/contract/users.ts';
import { displayName, roleReaches, type Amounts } from '@hisn/domain';
import { ButtonLink } from '../../components/button/button-link.tsx';
import { Card } from '../../components/card/card.tsx';
import { Chips } from '../../components/chips/chips.tsx';
import { DescriptionList } from '../../components/description-list/description-list.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { PageHeader } from '../../components/page-header/page-header.tsx';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { Section } from '../../components/section/section.tsx';
import { Ltr } from '../../components/text/ltr.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import type { Action } from '../../model/action.ts';
import type { Remote } from '../../model/remote.ts';
import type { ListModel } from '../admin/list-model.ts';
import { RowButtons } from '../admin/row-buttons.tsx';
import { useRowActions, type RowAction } from '../admin/use-row-actions.tsx';
import { BALANCES, type History, HistoryList } from '../rewards/history-list.tsx';
import { SecurityHistory, type SecurityEventRow } from '../security/security-history.tsx';
import { StandingPanel, type StandingActions } from './standing-panel.tsx';
import { StatusBadges } from './status-badges.tsx';
import { useUserActions, type UserActions } from './user-actions.tsx';

export interface UserModel extends StandingActions {
  readonly user: Remote<UserDetail>;
  readonly actions: UserActions;
  readonly clearFactors: Action<readonly UserRow[]>;
  readonly history: History;
  readonly balance: keyof Amounts;
  readonly onBalance: (balance: keyof Amounts) => void;
  readonly events: ListModel<SecurityEventRow>;
}

function Facts({ user }: { user: UserDetail }): ReactNode {
  const [{ t }, format] = [useTranslation('users'), useFormat()];
  return (
    <Card>
      <DescriptionList
        layout="grid"
        items={[
          { term: t('username'), value: <UserText>{user.username}</UserText> },
          { term: t('statusLabel'), value: <StatusBadges user={user} /> },
          { term: t('role'), value: t(`common:role.${user.role}`) },
          { term: t('tier'), value: t(`common:tier.${user.tier}`) },
          { term: t('group'), value: <UserText>{user.group ?? '—'}</UserText> },
          { term: t('joined'), value: format.date(user.joinedAt) },
          { term: t('lastSeen'), value: user.lastSeenAt ? format.relative(user.lastSeenAt) : '—' },
          { term: t('signIns'), value: format.number(user.signIns) },
          { term: t('secondFactor'), value: t(user.hasSecondFactor ? 'on' : 'off') },
          { term: t('timeZone'), value: <Ltr>{user.timeZone}</Ltr> },
        ]}
      />
    </Card>
  );
}

export function UserScreen({ model }: { model: UserModel }): ReactNode {
  const { t } = useTranslation(['users', 'admin', 'rewards', 'security']);
  const user = model.user.state === 'ready' ? model.user.data : null;
  const { viewer } = model.actions;
  const isSuperAdmin = viewer.role === 'super-admin';
  const shared = useUserActions(model.actions);
  const clearFactors: RowAction<UserRow> = {
    label: t('act.clearFactors'),
    icon: KeyRoundIcon,
    danger: true,
    when: () => isSuperAdmin && Boolean(user?.hasSecondFactor),
    confirm: t('ask.clearFactors'),
    action: model.clearFactors,
  };
  const actions = [...shared.actions, clearFactors].map((action) => ({
    ...action,
    prominent: action.label === t('act.role'),
  }));
  const { start, feedback } = useRowActions(actions, () => undefined);
  const name = user ? displayName(user) : t('account');

  return (
    <Stack gap={6}>
      <PageHeader
        title={<UserText>{name}</UserText>}
        lead={user && <Ltr>{user.email}</Ltr>}
        breadcrumbs={[{ href: '/admin/users', label: t('shell:title.users') }, { label: name }]}
        actions={
          user && (
            <>
              {isSuperAdmin && (
                <ButtonLink
                  href={`/admin/audit-log?${new URLSearchParams({ search: user.username })}`}
                  variant="ghost"
                  size="sm"
                  icon={ScrollTextIcon}
                >
                  {t('shell:title.auditLog')}
                </ButtonLink>
              )}
              <RowButtons row={user} name={name} actions={actions} onStart={start} />
            </>
          )
        }
      />
      {feedback}
      {shared.dialogs}
      <RemoteView remote={model.user}>
        {(shown) => (
          <>
            <Facts user={shown} />
            <StandingPanel user={shown} actions={roleReaches(viewer.role, shown.role) ? model : undefined} />
            <Card>
              <Section title={t('activity')} icon={ZapIcon}>
                <Chips
                  label={t('activity')}
                  variant="segmented"
                  options={BALANCES.map((value) => ({ value, label: t(value) }))}
                  value={model.balance}
                  onChange={model.onBalance}
                />
                <HistoryList history={model.history} balance={model.balance} />
              </Section>
            </Card>
            <SecurityHistory list={model.events} lead={t('securityLead')} />
          </>
        )}
      </RemoteView>
    </Stack>
  );
}
