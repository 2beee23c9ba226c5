import { SearchXIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ModuleCard } from '@hisn/application/contract/learning.ts';
import { MODULE_LEVELS, SKILL_CATEGORIES, SKILL_CATEGORY_IDS } from '@hisn/domain';
import { Button } from '../../components/button/button.tsx';
import { Chips } from '../../components/chips/chips.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { PageHeader } from '../../components/page-header/page-header.tsx';
import { Pagination, type PaginationProps } from '../../components/pagination/pagination.tsx';
import { QuotaMeter } from '../../components/quota-meter/quota-meter.tsx';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { SearchField } from '../../components/search-field/search-field.tsx';
import { Select } from '../../components/select/select.tsx';
import { Skeleton } from '../../components/skeleton/skeleton.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import { Text } from '../../components/text/text.tsx';
import { useLocalized } from '../../i18n/use-localized.ts';
import type { Remote } from '../../model/remote.ts';
import styles from './learning.module.css';
import { ModuleCards } from './module-cards.tsx';

export const NO_FILTERS = { search: '', difficulty: '', category: '', show: '' };
export type ModuleFilters = typeof NO_FILTERS;

export interface ModulesModel {
  readonly modules: Remote<{ items: ModuleCard[]; total: number; locked: number; slotsLeft: number | null }>;
  readonly filters: ModuleFilters;
  readonly filter: (changes: Partial<ModuleFilters>) => void;
  readonly paging: Omit<PaginationProps, 'total'>;
}

const VIEWS = ['', 'unfinished', 'completed', 'bookmarked'];

export function ModulesScreen({ model }: { model: ModulesModel }): ReactNode {
  const { t } = useTranslation('learning');
  const localized = useLocalized();
  const { modules, filters, filter, paging } = model;
  const bound = (name: keyof ModuleFilters): { label: string; value: string; onChange: (value: string) => void } => ({
    label: t(`browse.${name}`),
    value: filters[name],
    onChange: (value) => filter({ [name]: value }),
  });
  const levels = MODULE_LEVELS.map((value) => ({ value, label: t(`common:difficulty.${value}`) }));
  const categories = SKILL_CATEGORY_IDS.map((value) => ({ value, label: localized(SKILL_CATEGORIES[value]) }));
  const clear = (
    <Button variant="secondary" onClick={() => filter(NO_FILTERS)}>
      {t('browse.clear')}
    </Button>
  );
  return (
    <Stack gap={5}>
      <PageHeader
        title={t('browse.title')}
        lead={t('browse.lead')}
        breadcrumbs={[{ href: '/learn', label: t('learn.name') }]}
        actions={modules.state === 'ready' && <QuotaMeter kind="module" left={modules.data.slotsLeft} prompt />}
      />
      <div className={styles.filters}>
        <SearchField label={t('browse.search')} value={filters.search} onChange={(search) => filter({ search })} />
        <Select {...bound('difficulty')} hideLabel options={[{ value: '', label: t('browse.anyLevel') }, ...levels]} />
        <Select
          {...bound('category')}
          hideLabel
          options={[{ value: '', label: t('browse.anyCategory') }, ...categories]}
        />
      </div>
      <Row justify="between">
        <Chips
          {...bound('show')}
          options={VIEWS.map((value) => ({ value, label: t(`browse.view.${value || 'all'}`) }))}
        />
        <Text tone="muted" size="sm" role="status">
          {modules.state === 'ready' && t('modules', { count: modules.data.total })}
        </Text>
      </Row>
      <RemoteView
        remote={modules}
        errorMessage={t('browse.failed')}
        skeleton={<Skeleton shape="cards" count={6} />}
        isEmpty={({ items, locked }) => items.length + locked === 0}
        empty={<EmptyState icon={SearchXIcon} title={t('browse.empty')} actions={clear} />}
      >
        {({ items, total, locked }) => (
          <>
            <ModuleCards modules={items} locked={locked} level={2} />
            <Pagination total={total} {...paging} />
          </>
        )}
      </RemoteView>
    </Stack>
  );
}
