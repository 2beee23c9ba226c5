import { RadarIcon } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Threat, ThreatLandscape } from '@hisn/application/contract/threats.ts';
import { Disclosure } from '../../components/disclosure/disclosure.tsx';
import { Grid } from '../../components/layout/grid.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { Pagination } from '../../components/pagination/pagination.tsx';
import { usePaged } from '../../components/pagination/use-paged.ts';
import { Skeleton } from '../../components/skeleton/skeleton.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import { Table } from '../../components/table/table.tsx';
import { Ltr } from '../../components/text/ltr.tsx';
import { Text } from '../../components/text/text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import { SeverityBadge, TrendBadge } from './marks.tsx';
import { Panel } from './panel.tsx';
import styles from './threats.module.css';
import { SourceText } from './vulnerability-name.tsx';

const WorldMap = lazy(() => import('./world-map.tsx'));

const SOURCES = ['abuseipdb', 'otx'] as const;
const PAGE_SIZE = 15;

function ThreatName({ source, name, description, measure, tags, indicators }: Threat): ReactNode {
  const [{ t }, format] = [useTranslation('threats'), useFormat()];
  return (
    <Stack gap={1} className={styles.name}>
      <span>
        <Ltr>{name}</Ltr>
      </span>
      {source === 'abuseipdb' ? (
        <Text size="sm" tone="muted">
          {t('landscape.confidence', { value: format.percent(measure) })}
        </Text>
      ) : (
        <Disclosure title={t('landscape.indicators', { count: measure })}>
          <Stack gap={3}>
            <SourceText>{[description, tags.join(', ')].filter(Boolean).join('\n')}</SourceText>
            <ul dir="ltr" className={styles.addresses}>
              {indicators.map((indicator, index) => (
                <li key={index}>{indicator}</li>
              ))}
            </ul>
          </Stack>
        </Disclosure>
      )}
    </Stack>
  );
}

export function ThreatsTab({ landscape: { feeds, threats, regions } }: { landscape: ThreatLandscape }): ReactNode {
  const [{ t }, format] = [useTranslation('threats'), useFormat()];
  const page = usePaged(threats, PAGE_SIZE);
  return (
    <Stack gap={5}>
      <Panel title={t('landscape.map')} lead={t('landscape.mapLead')} feeds={feeds} of={SOURCES}>
        <Grid min={24} fit>
          <Suspense fallback={<Skeleton shape="block" />}>
            <WorldMap regions={regions} />
          </Suspense>
          {threats.length > 0 && (
            <Table
              label={t('landscape.map')}
              rows={regions.toSorted((a, b) => b.reports - a.reports)}
              rowKey={({ region }) => region}
              phone="scroll"
              columns={[
                { id: 'region', header: t('landscape.region'), cell: ({ region }) => t(`regions.${region}`) },
                { id: 'reports', header: t('landscape.reports'), cell: ({ reports }) => format.number(reports) },
                {
                  id: 'level',
                  header: t('landscape.level'),
                  cell: ({ reports, threatLevel }) =>
                    reports > 0 ? <SeverityBadge severity={threatLevel} /> : t('landscape.noReports'),
                },
              ]}
            />
          )}
        </Grid>
      </Panel>
      <Panel title={t('landscape.list')} lead={t('landscape.listLead')} feeds={feeds} of={SOURCES}>
        {threats.length === 0 ? (
          <EmptyState icon={RadarIcon} level={3} title={t('landscape.empty')} />
        ) : (
          <Table
            label={t('landscape.list')}
            rows={page.rows}
            rowKey={({ source, id }) => source + id}
            phone="stack"
            columns={[
              { id: 'name', header: t('landscape.threat'), cell: (threat) => <ThreatName {...threat} /> },
              {
                id: 'severity',
                header: t('severity.label'),
                cell: ({ severity }) => <SeverityBadge severity={severity} />,
              },
              {
                id: 'region',
                header: t('landscape.region'),
                cell: (threat) =>
                  format.list(threat.regions.map((region) => t(`regions.${region}`))) || t('landscape.global'),
              },
              { id: 'trend', header: t('trend.label'), cell: ({ trend }) => <TrendBadge trend={trend} /> },
              { id: 'seen', header: t('landscape.seen'), cell: ({ seenAt }) => seenAt && format.relative(seenAt) },
            ]}
          />
        )}
        <Pagination {...page.paging} />
      </Panel>
    </Stack>
  );
}
