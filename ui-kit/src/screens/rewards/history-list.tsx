import { ZapIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HistoryEntry } from '@hisn/application/contract/rewards.ts';
import type { Amounts } from '@hisn/domain';
import { Stack } from '../../components/layout/stack.tsx';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { Skeleton } from '../../components/skeleton/skeleton.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import { Text } from '../../components/text/text.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import type { Remote } from '../../model/remote.ts';
import { Gains } from './gains.tsx';
import styles from './rewards.module.css';

export const BALANCES = ['xp', 'points', 'coins'] as const;

export type History = Remote<{ readonly items: readonly HistoryEntry[]; readonly total: number }>;

/** Ledger entries, each with what it changed in one balance. */
export function HistoryList({ history, balance }: { history: History; balance: keyof Amounts }): ReactNode {
  const { t } = useTranslation('rewards');
  const format = useFormat();
  return (
    <RemoteView
      remote={history}
      errorMessage={t('history.failed')}
      skeleton={<Skeleton shape="rows" />}
      empty={
        <EmptyState icon={ZapIcon} title={t('history.empty')}>
          {t('history.emptyHint')}
        </EmptyState>
      }
    >
      {({ items }) => (
        <Stack as="ul" gap={0} className={styles.rows}>
          {items.map((entry, index) => (
            <li key={index}>
              <div className={styles.grow}>
                <Text weight="medium">{t(`action.${entry.action}`, { defaultValue: t('action.other') })}</Text>
                <Text size="xs" tone="faint">
                  {entry.subject && <UserText>{entry.subject}</UserText>}
                  {entry.subject && ' · '}
                  <time dateTime={entry.earnedAt} title={format.dateTime(entry.earnedAt)}>
                    {format.relative(entry.earnedAt)}
                  </time>
                </Text>
              </div>
              <Gains {...{ [balance]: entry[balance] }} />
            </li>
          ))}
        </Stack>
      )}
    </RemoteView>
  );
}
