import { ArrowDownIcon, ArrowUpIcon, PresentationIcon, SnowflakeIcon, TrophyIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Scoreboard, StandingRow } from '@hisn/application/contract/competitions.ts';
import { Alert } from '../../components/alert/alert.tsx';
import { Badge } from '../../components/badge/badge.tsx';
import { ButtonLink } from '../../components/button/button-link.tsx';
import { Card } from '../../components/card/card.tsx';
import { Chart } from '../../components/chart/chart.tsx';
import { Chips } from '../../components/chips/chips.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { Pagination } from '../../components/pagination/pagination.tsx';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { Skeleton } from '../../components/skeleton/skeleton.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import { Table, type Column } from '../../components/table/table.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { VisuallyHidden } from '../../components/visually-hidden/visually-hidden.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import { useBracketName } from './event-facts.tsx';
import { isPractice, type LiveEvent, type ScoreboardModel } from './event-model.ts';
import { projectorHref } from './links.ts';

const DAY_MS = 86_400_000;

export function ScoreGraph({
  graph: { moments, lines },
  height,
}: Pick<Scoreboard, 'graph'> & { height?: number }): ReactNode {
  const { t } = useTranslation('competitions');
  const format = useFormat();
  const isLong = Date.parse(moments.at(-1) ?? '') - Date.parse(moments[0] ?? '') > DAY_MS;
  const labels = moments.map((at) => (isLong ? format.dateTime(at) : format.time(at)));
  return <Chart kind="line" label={t('scores.graph')} labels={labels} series={lines} height={height} />;
}

export function Moved({ moved }: Pick<StandingRow, 'moved'>): ReactNode {
  const { t } = useTranslation('competitions');
  if (!moved) return null;
  return (
    <Badge tone={moved > 0 ? 'success' : 'danger'} icon={moved > 0 ? ArrowUpIcon : ArrowDownIcon}>
      <VisuallyHidden>{t(moved > 0 ? 'scores.rose' : 'scores.fell')}</VisuallyHidden>
      {Math.abs(moved)}
    </Badge>
  );
}

function Standings({ event, scoreboard: { items, own } }: { event: LiveEvent; scoreboard: Scoreboard }): ReactNode {
  const { t } = useTranslation('competitions');
  const [format, bracketName] = [useFormat(), useBracketName()];
  const columns: Column<StandingRow>[] = [
    { id: 'rank', header: t('scores.rank'), cell: ({ rank }) => format.number(rank) },
    {
      id: 'name',
      header: t('name'),
      rowHeader: true,
      cell: ({ name, bracket, moved }) => (
        <Row gap={2}>
          <UserText>{name}</UserText>
          {bracket && event.brackets.length > 1 && <Badge>{bracketName(bracket)}</Badge>}
          <Moved moved={moved} />
        </Row>
      ),
    },
    {
      id: 'solves',
      header: t('scores.solves'),
      align: 'end',
      hideOnPhone: true,
      cell: ({ solves }) => format.number(solves),
    },
    { id: 'last', header: t('scores.last'), hideOnPhone: true, cell: ({ lastAt }) => format.dateTime(lastAt) },
    {
      id: 'score',
      header: t('scores.score'),
      align: 'end',
      cell: ({ score }) => <strong>{format.number(score)}</strong>,
    },
  ];
  const rows = own && !items.some(({ isOwn }) => isOwn) ? [...items, own] : items;
  return (
    <Table
      label={t('tab.scoreboard')}
      columns={columns}
      rows={rows}
      rowKey={({ teamId }) => teamId}
      highlight={({ isOwn }) => isOwn}
    />
  );
}

export function ScoreboardView({ event, model }: { event: LiveEvent; model: ScoreboardModel }): ReactNode {
  const { t } = useTranslation('competitions');
  const [format, bracketName] = [useFormat(), useBracketName()];
  const { scoreboard, bracket, onBracket, paging } = model;
  return (
    <Stack gap={4}>
      <Row justify="between">
        {event.brackets.length > 1 && (
          <Chips
            label={t('bracket')}
            options={[
              { value: '', label: t('all') },
              ...event.brackets.map((value) => ({ value, label: bracketName(value) })),
            ]}
            value={bracket}
            onChange={onBracket}
          />
        )}
        {!isPractice(event) && (
          <ButtonLink
            variant="ghost"
            icon={PresentationIcon}
            href={`${projectorHref(event.id)}${bracket && `?${new URLSearchParams({ bracket })}`}`}
          >
            {t('scores.projector')}
          </ButtonLink>
        )}
      </Row>
      {event.frozen && event.freezesAt && (
        <Alert icon={SnowflakeIcon} title={t('scores.frozenAt', { time: format.dateTime(event.freezesAt) })}>
          {t('scores.frozenLead')}
        </Alert>
      )}
      <RemoteView
        remote={scoreboard}
        skeleton={<Skeleton count={8} />}
        empty={<EmptyState icon={TrophyIcon} title={t('scores.empty')} />}
      >
        {(data) => (
          <>
            <Card>
              <ScoreGraph graph={data.graph} />
            </Card>
            <Standings event={event} scoreboard={data} />
            <Pagination total={data.total} {...paging} />
          </>
        )}
      </RemoteView>
    </Stack>
  );
}
