import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert } from '../../components/alert/alert.tsx';
import { useFormat } from '../../i18n/use-format.ts';

export function ExposedAlert({ titles }: { titles: readonly string[] }): ReactNode {
  const { t } = useTranslation('competitions');
  const format = useFormat();
  if (titles.length === 0) return null;
  return (
    <Alert tone="warning" title={t('manage.exposed')}>
      {t('manage.exposedLead', { titles: format.list(titles) })}
    </Alert>
  );
}
