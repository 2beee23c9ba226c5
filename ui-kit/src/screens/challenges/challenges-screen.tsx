import { FlagIcon, LockKeyholeIcon, SearchXIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChallengeCard as Challenge } from '@hisn/application/contract/challenges.ts';
import type { Reply } from '@hisn/application/contract/endpoints.ts';
import { CHALLENGE_TYPES, DIFFICULTIES } from '@hisn/domain';
import { ButtonLink } from '../../components/button/button-link.tsx';
import { Card } from '../../components/card/card.tsx';
import { Chips } from '../../components/chips/chips.tsx';
import { IconTile } from '../../components/icon-tile/icon-tile.tsx';
import { Grid } from '../../components/layout/grid.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { PageHeader } from '../../components/page-header/page-header.tsx';
import { Pagination } from '../../components/pagination/pagination.tsx';
import { ProgressBar } from '../../components/progress/progress-bar.tsx';
import { QuotaMeter } from '../../components/quota-meter/quota-meter.tsx';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { Skeleton } from '../../components/skeleton/skeleton.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import { Heading } from '../../components/text/heading.tsx';
import { Text } from '../../components/text/text.tsx';
import type { ListModel } from '../admin/list-model.ts';
import { ListToolbar } from '../admin/list-toolbar.tsx';
import { ChallengeCard } from './challenge-card.tsx';
import styles from './challenges.module.css';

type Listing = Reply<'GET /api/challenges'>;

export interface ChallengesModel {
  readonly list: ListModel<Challenge, Listing>;
  /** The list's own address, under which each challenge is. */
  readonly base: string;
}

function Standing({ listing: { solved, available, slotsLeft } }: { listing: Listing }): ReactNode {
  const { t } = useTranslation('challenges');
  return (
    <Stack gap={3} className={styles.standing}>
      <ProgressBar
        label={t('solved')}
        value={solved}
        max={available}
        valueLabel={t('list.solvedOf', { solved, available })}
      />
      <QuotaMeter kind="challenge" left={slotsLeft} prompt />
    </Stack>
  );
}

function LockedCard({ locked: { premium, business } }: Pick<Listing, 'locked'>): ReactNode {
  const { t } = useTranslation('challenges');
  if (premium + business === 0) return null;
  return (
    <Card as="li" variant="sunken" className={styles.locked}>
      <IconTile icon={LockKeyholeIcon} tone="accent" />
      <Heading level={2} size="lg">
        {t('list.locked', { count: premium + business })}
      </Heading>
      <Text size="sm" tone="muted">
        {t(premium === 0 ? 'list.inBusiness' : business === 0 ? 'list.inPremium' : 'list.inBoth', {
          premium,
          business,
        })}
      </Text>
      <ButtonLink href="/pricing" variant="secondary">
        {t(`common:locked.${premium > 0 ? 'premium' : 'business'}.action`)}
      </ButtonLink>
    </Card>
  );
}

export function ChallengesScreen({ model: { list, base } }: { model: ChallengesModel }): ReactNode {
  const { t } = useTranslation('challenges');
  const { page, state } = list;
  const listing = page.state === 'ready' && page.data.available > 0 ? page.data : null;
  const filters = [
    {
      name: 'difficulty',
      label: t('difficulty'),
      options: DIFFICULTIES.map((value) => ({ value, label: t(`common:difficulty.${value}`) })),
    },
    {
      name: 'type',
      label: t('type.label'),
      options: CHALLENGE_TYPES.map((value) => ({ value, label: t(`type.${value}`) })),
    },
    {
      name: 'solved',
      label: t('status'),
      options: [
        { value: 'false', label: t('list.unsolved') },
        { value: 'true', label: t('solved') },
      ],
    },
  ];

  return (
    <Stack gap={5}>
      <PageHeader title={t('title')} lead={t('list.lead')} actions={listing && <Standing listing={listing} />} />
      <ListToolbar list={list} searchLabel={t('list.search')} filters={filters} />
      {listing && (
        <Chips
          label={t('category')}
          value={state.filters.categoryId ?? ''}
          onChange={(categoryId) => list.onFilter({ categoryId })}
          options={[
            { value: '', label: t('list.all'), count: listing.available },
            ...listing.categories.map(({ id, name, count }) => ({ value: id, label: name, count })),
          ]}
        />
      )}
      <RemoteView remote={page} skeleton={<Skeleton shape="cards" count={6} />} errorMessage={t('list.failed')}>
        {({ items, total, locked, available }) => (
          <>
            {total === 0 && (
              <EmptyState
                icon={available > 0 ? SearchXIcon : FlagIcon}
                title={t(available > 0 ? 'list.noMatches' : 'list.empty')}
              />
            )}
            <Grid as="ul" min={17}>
              {items.map((challenge) => (
                <ChallengeCard key={challenge.id} challenge={challenge} href={`${base}/${challenge.id}`} />
              ))}
              {state.offset + items.length >= total && <LockedCard locked={locked} />}
            </Grid>
            <Pagination total={total} limit={state.limit} offset={state.offset} onChange={list.onOffset} />
          </>
        )}
      </RemoteView>
    </Stack>
  );
}
