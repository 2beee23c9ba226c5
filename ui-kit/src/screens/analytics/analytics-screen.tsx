import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ANALYTICS_PERIODS, type AnalyticsPeriod } from '@hisn/domain';
import { Chips } from '../../components/chips/chips.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { PageHeader } from '../../components/page-header/page-header.tsx';
import { Text } from '../../components/text/text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import { ExportLink } from '../admin/export-link.tsx';
import type { ReportModel } from './analytics-model.ts';
import { AnalyticsTabs } from './analytics-tabs.tsx';
import { Achievements, Challenges, Engagement, Progression, Streaks } from './report-sections.tsx';
import { Recount, ReportView } from './report-view.tsx';

export interface AnalyticsModel extends ReportModel {
  readonly period: AnalyticsPeriod;
  readonly onPeriod: (period: AnalyticsPeriod) => void;
  readonly exportUrl: string;
}

export function AnalyticsScreen({ model }: { model: AnalyticsModel }): ReactNode {
  const { t } = useTranslation(['analytics', 'shell', 'rewards']);
  const format = useFormat();
  const periods = ANALYTICS_PERIODS.map((value) => ({ value, label: t(`period.${value}`) }));
  return (
    <Stack gap={5}>
      <PageHeader
        title={t('shell:title.gamificationAnalytics')}
        lead={t('lead')}
        actions={<Recount counted={model.analytics} recount={model.recount} />}
      />
      <AnalyticsTabs current="overview" />
      <ReportView model={model} errorMessage={t('failed')}>
        {(report) => (
          <>
            <Row justify="between">
              <Row>
                <Chips
                  variant="segmented"
                  label={t('periodLabel')}
                  options={periods}
                  value={model.period}
                  onChange={model.onPeriod}
                />
                <Text size="sm" tone="muted">
                  {t('range', { from: format.date(report.from), to: format.date(report.to) })}
                </Text>
              </Row>
              <ExportLink href={model.exportUrl} />
            </Row>
            <Stack gap={7}>
              <Engagement report={report} />
              <Achievements report={report} />
              <Challenges report={report} />
              <Streaks report={report} />
              <Progression report={report} />
            </Stack>
          </>
        )}
      </ReportView>
    </Stack>
  );
}
