import { TrophyIcon } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Scoreboard } from '@hisn/application/contract/competitions.ts';
import { Card } from '../../components/card/card.tsx';
import { PageHeader } from '../../components/page-header/page-header.tsx';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import { MixedText } from '../../components/text/mixed-text.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import type { Remote } from '../../model/remote.ts';
import styles from './competitions.module.css';
import { Countdown } from './countdown.tsx';
import { EventBadges } from './event-facts.tsx';
import type { LiveEvent } from './event-model.ts';
import { Moved, ScoreGraph } from './scoreboard.tsx';

export interface ProjectorModel {
  readonly event: Remote<LiveEvent>;
  readonly scoreboard: Remote<Scoreboard>;
  /** The freeze was lifted while this page was open, so the places appear one by one, from the last. */
  readonly isRevealing: boolean;
}

function TopTen({
  scoreboard: { items, graph, frozenAt },
  isRevealing,
}: {
  scoreboard: Scoreboard;
  isRevealing: boolean;
}): ReactNode {
  const { t } = useTranslation('competitions');
  const format = useFormat();
  const turn = (number: number): CSSProperties => ({ '--turn': number }) as CSSProperties;
  return (
    <div className={styles.wall} data-revealing={(isRevealing && frozenAt === null) || undefined}>
      <ol aria-label={t('tab.scoreboard')} className={styles.places}>
        {items.map(({ teamId, rank, name, score, moved }) => (
          <li key={teamId} style={turn(items.length - rank)}>
            <span className={styles.place}>{format.number(rank)}</span>
            <span className={styles.who}>
              <UserText>{name}</UserText>
            </span>
            <Moved moved={moved} />
            <strong>{format.number(score)}</strong>
          </li>
        ))}
      </ol>
      <div className={styles.graph} style={turn(items.length)}>
        <Card>
          <ScoreGraph graph={graph} height={460} />
        </Card>
      </div>
    </div>
  );
}

export function ProjectorScreen({
  model: { event: remote, scoreboard, isRevealing },
}: {
  model: ProjectorModel;
}): ReactNode {
  const { t } = useTranslation('competitions');
  return (
    <div className={styles.projector}>
      <RemoteView remote={remote}>
        {(event) => (
          <>
            <PageHeader title={<MixedText>{event.title}</MixedText>} actions={<Countdown event={event} />}>
              <EventBadges event={{ ...event, role: 'visitor' }} />
            </PageHeader>
            <RemoteView remote={scoreboard} empty={<EmptyState icon={TrophyIcon} title={t('scores.empty')} />}>
              {(data) => <TopTen scoreboard={data} isRevealing={isRevealing} />}
            </RemoteView>
          </>
        )}
      </RemoteView>
    </div>
  );
}
