import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { UserRow } from '@hisn/application/contract/users.ts';
import { Badge } from '../../components/badge/badge.tsx';
import { Row } from '../../components/layout/row.tsx';

const TONES = { active: 'success', invited: 'info', unconfirmed: 'warning', banned: 'danger' } as const;

export function StatusBadges({ user }: { user: Pick<UserRow, 'status' | 'hidden'> }): ReactNode {
  const { t } = useTranslation('users');
  return (
    <Row gap={1} wrap>
      <Badge tone={TONES[user.status]}>{t(`status.${user.status}`)}</Badge>
      {user.hidden && <Badge>{t('status.hidden')}</Badge>}
    </Row>
  );
}
