import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StandingSummary } from '@hisn/application/contract/rewards.ts';
import { TITLE_POINTS, TITLES, type Amounts } from '@hisn/domain';
import { Card } from '../../components/card/card.tsx';
import { Chips } from '../../components/chips/chips.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { WithAside } from '../../components/layout/with-aside.tsx';
import { PageHeader } from '../../components/page-header/page-header.tsx';
import { Pagination, type PaginationProps } from '../../components/pagination/pagination.tsx';
import { Section } from '../../components/section/section.tsx';
import { BALANCES, type History, HistoryList } from './history-list.tsx';
import { Ladder } from './ladder.tsx';
import { LevelCard } from './level-card.tsx';

export interface HistoryModel {
  readonly standing: StandingSummary;
  readonly balance: keyof Amounts;
  readonly onBalance: (balance: keyof Amounts) => void;
  readonly history: History;
  readonly paging: Omit<PaginationProps, 'total'>;
}

export function HistoryScreen({ model }: { model: HistoryModel }): ReactNode {
  const { t } = useTranslation('rewards');
  const { standing, balance, history } = model;
  const titles = TITLES.map((title) => ({
    name: t(`titles.${title}`),
    figure: t('common:points', { count: TITLE_POINTS[title] }),
    current: title === standing.title,
  }));
  const balances = BALANCES.map((value) => ({ value, label: t(`history.${value}`) }));
  return (
    <Stack gap={6}>
      <PageHeader title={t('history.title')} lead={t('history.lead')} />
      <LevelCard standing={standing} />
      <WithAside
        aside={
          <Card>
            <Section title={t('history.titles')}>
              <Ladder steps={titles} mark={t('history.yours')} />
            </Section>
          </Card>
        }
      >
        <Card>
          <Section
            title={t('history.heading')}
            actions={
              <Chips
                variant="segmented"
                label={t('history.balance')}
                options={balances}
                value={balance}
                onChange={model.onBalance}
              />
            }
          >
            <HistoryList history={history} balance={balance} />
            {history.state === 'ready' && <Pagination {...model.paging} total={history.data.total} />}
          </Section>
        </Card>
      </WithAside>
    </Stack>
  );
}
