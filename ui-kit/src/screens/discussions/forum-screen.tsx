import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ThreadCard, ThreadList } from '@hisn/application/contract/discussions.ts';
import { FORUM_BOARDS } from '@hisn/domain';
import { Chips } from '../../components/chips/chips.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { PageHeader } from '../../components/page-header/page-header.tsx';
import { Pagination } from '../../components/pagination/pagination.tsx';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { SearchField } from '../../components/search-field/search-field.tsx';
import { Skeleton } from '../../components/skeleton/skeleton.tsx';
import type { ListModel } from '../admin/list-model.ts';
import styles from './discussions.module.css';
import { NewThread, type StartThread } from './new-thread.tsx';
import { ThreadRows } from './thread-rows.tsx';

export interface ForumModel {
  readonly list: ListModel<ThreadCard, ThreadList>;
  readonly start: StartThread;
}

export function ForumScreen({ model: { list, start } }: { model: ForumModel }): ReactNode {
  const { t } = useTranslation('discussions');
  const { page, state, onFilter, onOffset } = list;
  const place = page.state === 'ready' ? page.data.place : null;
  const elsewhere = place && place.kind !== 'forum' ? place : null;

  return (
    <Stack gap={5}>
      <PageHeader
        title={elsewhere ? t('panel') : t('shell:title.forum')}
        lead={!elsewhere && t('lead')}
        breadcrumbs={elsewhere ? [{ href: elsewhere.href, label: elsewhere.title }] : undefined}
        actions={page.state === 'ready' && <NewThread list={page.data} start={start} />}
      />
      {!elsewhere && (
        <Chips
          label={t('board')}
          value={state.filters.place ?? ''}
          onChange={(place) => onFilter({ place })}
          options={[
            { value: '', label: t('boards.all') },
            ...FORUM_BOARDS.map((board) => ({ value: `forum:${board}`, label: t(`boards.${board}`) })),
          ]}
        />
      )}
      <Row>
        <div className={styles.search}>
          <SearchField label={t('search')} value={state.search} onChange={(search) => onFilter({ search })} />
        </div>
        <Chips
          variant="segmented"
          label={t('show.label')}
          value={state.filters.show ?? ''}
          onChange={(show) => onFilter({ show })}
          options={['', 'unanswered', 'mine'].map((value) => ({ value, label: t(`show.${value || 'all'}`) }))}
        />
      </Row>
      <RemoteView remote={page} skeleton={<Skeleton shape="rows" />}>
        {(data) => (
          <>
            <ThreadRows list={data} isNarrowed={Boolean(state.search || state.filters.show)} />
            <Pagination total={data.total} limit={state.limit} offset={state.offset} onChange={onOffset} />
          </>
        )}
      </RemoteView>
    </Stack>
  );
}
