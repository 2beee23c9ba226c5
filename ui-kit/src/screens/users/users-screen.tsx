import { UploadIcon, UsersIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Reply } from '@hisn/application/contract/endpoints.ts';
import type { UserRow } from '@hisn/application/contract/users.ts';
import { ACCOUNT_STATUSES, displayName, ROLES, TIERS } from '@hisn/domain';
import { TierBadge } from '../../components/badge/tier-badge.tsx';
import { ButtonLink } from '../../components/button/button-link.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import type { Column } from '../../components/table/table.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import { ExportLink } from '../admin/export-link.tsx';
import type { ListModel } from '../admin/list-model.ts';
import { ListPage } from '../admin/list-page.tsx';
import type { ListFilter } from '../admin/list-toolbar.tsx';
import { Person } from '../admin/person.tsx';
import { StatusBadges } from './status-badges.tsx';
import { useUserActions, type UserActions } from './user-actions.tsx';

export interface UsersModel {
  readonly list: ListModel<UserRow, Reply<'GET /api/admin/users'>>;
  readonly actions: UserActions;
  readonly exportUrl: string;
  /** Where everything is open, everyone has the same tier. */
  readonly showsTiers: boolean;
}

export function UsersScreen({ model }: { model: UsersModel }): ReactNode {
  const [{ t }, format] = [useTranslation(['users', 'admin', 'security']), useFormat()];
  const { actions, dialogs } = useUserActions(model.actions);
  const groups = model.list.page.state === 'ready' ? model.list.page.data.groups : [];
  const isShown = (name: string): boolean =>
    (name !== 'tier' || model.showsTiers) && (name !== 'group' || groups.length > 0);

  // prettier-ignore
  const filters: ListFilter[] = [
    { name: 'role', label: t('role'), options: ROLES.map((value) => ({ value, label: t(`common:role.${value}`) })) },
    { name: 'status', label: t('statusLabel'), options: ACCOUNT_STATUSES.map((value) => ({ value, label: t(`status.${value}`) })) },
    { name: 'tier', label: t('tier'), options: TIERS.map((value) => ({ value, label: t(`common:tier.${value}`) })) },
    { name: 'group', label: t('group'), options: groups.map((value) => ({ value, label: value })) },
  ];
  // prettier-ignore
  const columns: Column<UserRow>[] = [
    { id: 'email', header: t('account'), sortable: true, cell: (user) => <Person person={user} href={`/admin/users/${user.id}`} /> },
    { id: 'role', header: t('role'), cell: ({ role }) => t(`common:role.${role}`) },
    { id: 'tier', header: t('tier'), cell: ({ tier }) => <TierBadge tier={tier} /> },
    { id: 'group', header: t('group'), cell: ({ group }) => <UserText>{group ?? '—'}</UserText> },
    { id: 'status', header: t('statusLabel'), cell: (user) => <StatusBadges user={user} /> },
    { id: 'points', header: t('points'), align: 'end', cell: ({ points }) => format.number(points) },
    { id: 'joinedAt', header: t('joined'), sortable: true, cell: ({ joinedAt }) => format.date(joinedAt) },
  ];

  return (
    <ListPage
      title={t('shell:title.users')}
      lead={t('lead')}
      actions={
        <>
          <ExportLink href={model.exportUrl} />
          <ButtonLink href="/admin/users/import" icon={UploadIcon}>
            {t('shell:title.importRoster')}
          </ButtonLink>
        </>
      }
      list={model.list}
      rowKey={({ id }) => id}
      rowName={displayName}
      searchLabel={t('search')}
      empty={<EmptyState icon={UsersIcon} title={t('empty')} />}
      filters={filters.filter(({ name }) => isShown(name))}
      columns={columns.filter(({ id }) => isShown(id))}
      rowActions={actions}
    >
      {dialogs}
    </ListPage>
  );
}
