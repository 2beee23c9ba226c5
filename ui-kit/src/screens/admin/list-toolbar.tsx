import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Option } from '../../components/field/field-props.ts';
import { SearchField } from '../../components/search-field/search-field.tsx';
import { Select } from '../../components/select/select.tsx';
import styles from './admin.module.css';
import type { ListModel } from './list-model.ts';

export interface ListFilter {
  readonly name: string;
  readonly label: string;
  readonly options: readonly Option[];
}

interface ListToolbarProps {
  list: Pick<ListModel<unknown>, 'state' | 'onFilter'>;
  searchLabel?: string;
  filters: readonly ListFilter[];
}

export function ListToolbar({ list: { state, onFilter }, searchLabel, filters }: ListToolbarProps): ReactNode {
  const { t } = useTranslation('admin');
  if (!searchLabel && filters.length === 0) return null;
  return (
    <div className={styles.toolbar}>
      {searchLabel && (
        <SearchField
          className={styles.search}
          label={searchLabel}
          value={state.search}
          onChange={(search) => onFilter({ search })}
        />
      )}
      {filters.map(({ name, label, options }) => (
        <Select
          key={name}
          label={label}
          options={[{ value: '', label: t('list.any') }, ...options]}
          value={state.filters[name] ?? ''}
          onChange={(value) => onFilter({ [name]: value })}
        />
      ))}
    </div>
  );
}
