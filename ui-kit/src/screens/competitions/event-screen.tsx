import { MegaphoneIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert } from '../../components/alert/alert.tsx';
import { ConfirmButton } from '../../components/dialog/confirm-button.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { Markdown } from '../../components/markdown/markdown.tsx';
import { PageHeader } from '../../components/page-header/page-header.tsx';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { Skeleton } from '../../components/skeleton/skeleton.tsx';
import { Tabs } from '../../components/tabs/tabs.tsx';
import { MixedText } from '../../components/text/mixed-text.tsx';
import { BoardView } from './board.tsx';
import { Countdown } from './countdown.tsx';
import { EventBadges } from './event-facts.tsx';
import { isPractice, tabsOf, type EventModel, type LiveEvent } from './event-model.ts';
import { COMPETITIONS } from './links.ts';
import { Manage } from './manage.tsx';
import { Overview } from './overview.tsx';
import { Referee } from './referee.tsx';
import { ScoreboardView } from './scoreboard.tsx';
import { SubmissionLog } from './submission-log.tsx';

type Props = { event: LiveEvent; model: EventModel };

function Panel({ event, model }: Props): ReactNode {
  const { panel, origin } = model;
  switch (panel.tab) {
    case 'overview':
      return <Overview event={event} model={model} />;
    case 'board':
      return <BoardView event={event} board={panel.board} />;
    case 'scoreboard':
      return <ScoreboardView event={event} model={panel} />;
    case 'manage':
      return <Manage event={event} origin={origin} model={panel} />;
    case 'teams':
      return <Referee model={panel} />;
    case 'log':
      return <SubmissionLog log={panel.log} />;
  }
}

function Event({ event, model }: Props): ReactNode {
  const { t } = useTranslation('competitions');

  const { panel, onTab, endPractice } = model;
  const [latest] = event.announcements;
  const actions = (
    <>
      <Countdown event={event} />
      {isPractice(event) && event.phase !== 'ended' && (
        <ConfirmButton label={t('control.end.action')} action={endPractice}>
          {t('control.end.effect')}
        </ConfirmButton>
      )}
    </>
  );
  return (
    <Stack gap={5}>
      <PageHeader
        title={<MixedText>{event.title}</MixedText>}
        breadcrumbs={[{ href: COMPETITIONS, label: t('title') }]}
        actions={actions}
      >
        <EventBadges event={event} />
      </PageHeader>
      {latest && panel.tab !== 'overview' && event.phase !== 'ended' && (
        <Alert icon={MegaphoneIcon}>
          <Markdown>{latest.text}</Markdown>
        </Alert>
      )}
      <Tabs
        label={event.title}
        tabs={tabsOf(event).map((id) => ({ id, label: t(`tab.${id}`) }))}
        value={panel.tab}
        onChange={onTab}
      >
        <Panel event={event} model={model} />
      </Tabs>
    </Stack>
  );
}

export function EventScreen({ model }: { model: EventModel }): ReactNode {
  return (
    <RemoteView remote={model.event} skeleton={<Skeleton count={8} />}>
      {(event) => <Event event={event} model={model} />}
    </RemoteView>
  );
}
