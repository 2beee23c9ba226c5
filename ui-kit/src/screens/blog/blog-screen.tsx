import { NewspaperIcon, RssIcon, SearchXIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ArticleList } from '@hisn/application/contract/blog.ts';
import { ButtonLink } from '../../components/button/button-link.tsx';
import { Chips } from '../../components/chips/chips.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { PageHeader } from '../../components/page-header/page-header.tsx';
import { Pagination, type PaginationProps } from '../../components/pagination/pagination.tsx';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { SearchField } from '../../components/search-field/search-field.tsx';
import { Skeleton } from '../../components/skeleton/skeleton.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import { useLanguage } from '../../i18n/use-language.ts';
import type { Remote } from '../../model/remote.ts';
import { ArticleCards } from './article-cards.tsx';
import styles from './blog.module.css';

export interface BlogModel {
  readonly articles: Remote<ArticleList>;
  readonly filter: { readonly search: string; readonly tag: string };
  readonly paging: Omit<PaginationProps, 'total'>;
  readonly onFilter: (changes: { search?: string; tag?: string }) => void;
}

export function BlogScreen({ model: { articles, filter, paging, onFilter } }: { model: BlogModel }): ReactNode {
  const [{ t }, { language }] = [useTranslation('blog'), useLanguage()];
  const tags = articles.state === 'ready' ? articles.data.tags : [];
  const isNarrowed = filter.search !== '' || filter.tag !== '';
  const feed = (
    <ButtonLink href={`/blog/feed.xml?lang=${language}`} variant="secondary" icon={RssIcon}>
      {t('feed')}
    </ButtonLink>
  );
  return (
    <Stack gap={5}>
      <PageHeader eyebrow={t('shell:title.blog')} title={t('title')} lead={t('lead')} actions={feed} />
      <div className={styles.search}>
        <SearchField label={t('search')} value={filter.search} onChange={(search) => onFilter({ search })} />
      </div>
      {tags.length > 0 && (
        <Chips
          label={t('tags')}
          options={[
            { value: '', label: t('all') },
            ...tags.map(({ id, name, count }) => ({ value: id, label: name, count })),
          ]}
          value={filter.tag}
          onChange={(tag) => onFilter({ tag })}
        />
      )}
      <RemoteView
        remote={articles}
        skeleton={<Skeleton shape="cards" count={6} />}
        empty={
          <EmptyState
            icon={isNarrowed ? SearchXIcon : NewspaperIcon}
            title={isNarrowed ? t('noMatches') : t('empty')}
          />
        }
      >
        {({ items, total }) => (
          <>
            <ArticleCards articles={items} level={2} />
            <Pagination total={total} {...paging} />
          </>
        )}
      </RemoteView>
    </Stack>
  );
}
