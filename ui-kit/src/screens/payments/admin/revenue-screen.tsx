import { BanknoteIcon, LandmarkIcon, ReceiptTextIcon, Undo2Icon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Revenue } from '@hisn/application/contract/sales.ts';
import { BAISA_IN_RIAL } from '@hisn/domain';
import { Card } from '../../../components/card/card.tsx';
import { Chart } from '../../../components/chart/chart.tsx';
import { DateField } from '../../../components/date-field/date-field.tsx';
import { DescriptionList } from '../../../components/description-list/description-list.tsx';
import { Grid } from '../../../components/layout/grid.tsx';
import { Row } from '../../../components/layout/row.tsx';
import { Stack } from '../../../components/layout/stack.tsx';
import { PageHeader } from '../../../components/page-header/page-header.tsx';
import { RemoteView } from '../../../components/remote-view/remote-view.tsx';
import { Section } from '../../../components/section/section.tsx';
import { Stat } from '../../../components/stat/stat.tsx';
import { EmptyState } from '../../../components/state/empty-state.tsx';
import { useFormat } from '../../../i18n/use-format.ts';
import type { Remote } from '../../../model/remote.ts';
import { ExportLink } from '../../admin/export-link.tsx';

export interface RevenueModel {
  readonly revenue: Remote<Revenue>;
  readonly onPeriod: (changes: { from?: string | null; to?: string | null }) => void;
  readonly exportUrl: string;
}

/** While a year is being typed, the field reports the years 2, 20 and 202. */
const isWhole = (day: string | null): boolean => Boolean(day?.startsWith('2'));

function Figures({ revenue }: { revenue: Revenue }): ReactNode {
  const [{ t }, format] = [useTranslation(['sales', 'payments']), useFormat()];
  const { byPeriod, byKind, byMethod } = revenue;
  if (byKind.length === 0) return <EmptyState icon={BanknoteIcon} level={2} title={t('revenue.empty')} />;
  const label = (name: string): string =>
    format.date(name, name.length > 7 ? { day: 'numeric', month: 'short' } : { month: 'short', year: 'numeric' });
  return (
    <>
      <Grid min={24} fit>
        <Stat
          icon={ReceiptTextIcon}
          label={t('revenue.sales')}
          value={format.omr(revenue.sales)}
          hint={t('revenue.invoices', { invoices: revenue.invoices })}
        />
        <Stat icon={Undo2Icon} tone="violet" label={t('shell:title.refunds')} value={format.omr(revenue.refunds)} />
        <Stat icon={LandmarkIcon} tone="info" label={t('revenue.vat')} value={format.omr(revenue.vat)} />
        <Stat
          icon={BanknoteIcon}
          tone="success"
          label={t('revenue.net')}
          value={format.omr(revenue.net)}
          hint={t('revenue.netHint')}
        />
      </Grid>
      <Card>
        <Section title={t('revenue.takings')}>
          <Chart
            kind="bar"
            label={t('revenue.takings')}
            labels={byPeriod.map(({ name }) => label(name))}
            series={[{ name: t('revenue.rials'), values: byPeriod.map(({ amount }) => amount / BAISA_IN_RIAL) }]}
          />
        </Section>
      </Card>
      <Grid fit>
        {Object.entries({ kind: byKind, method: byMethod }).map(([by, rows]) => (
          <Card key={by}>
            <Section title={t(`revenue.by.${by}`)}>
              <DescriptionList
                items={rows.map(({ name, amount }) => ({
                  term: t(`payments:${by}.${name}`),
                  value: format.omr(amount),
                }))}
              />
            </Section>
          </Card>
        ))}
      </Grid>
    </>
  );
}

export function RevenueScreen({ model: { revenue, onPeriod, exportUrl } }: { model: RevenueModel }): ReactNode {
  const { t } = useTranslation('sales');
  const download = <ExportLink href={exportUrl} />;
  return (
    <Stack gap={5}>
      <PageHeader title={t('shell:title.revenue')} lead={t('revenue.lead')} actions={download} />
      <RemoteView remote={revenue} errorMessage={t('revenue.failed')}>
        {(data) => (
          <>
            <Row>
              <DateField
                label={t('revenue.from')}
                defaultValue={data.from}
                onChange={(from) => isWhole(from) && onPeriod({ from })}
              />
              <DateField
                label={t('revenue.to')}
                defaultValue={data.to}
                onChange={(to) => isWhole(to) && onPeriod({ to })}
              />
            </Row>
            <Figures revenue={data} />
          </>
        )}
      </RemoteView>
    </Stack>
  );
}
