import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Text } from '../../../components/text/text.tsx';
import { Person } from '../../admin/person.tsx';

export function Customer({ username, email }: { username: string | null; email: string | null }): ReactNode {
  const { t } = useTranslation('sales');
  if (username === null) return <Text tone="muted">{t('erased')}</Text>;
  return <Person person={{ fullName: '', username, email: email ?? '' }} />;
}
