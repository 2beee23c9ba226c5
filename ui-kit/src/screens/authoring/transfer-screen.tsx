import { DownloadIcon, UploadIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportReport } from '@hisn/application/contract/authoring.ts';
import { EXPORT_FORMATS, UPLOAD_MEGABYTES, type ExportFormat } from '@hisn/domain';
import { Alert } from '../../components/alert/alert.tsx';
import { ProblemAlert } from '../../components/alert/problem-alert.tsx';
import { Button } from '../../components/button/button.tsx';
import { Card } from '../../components/card/card.tsx';
import { Grid } from '../../components/layout/grid.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { PageHeader } from '../../components/page-header/page-header.tsx';
import { Section } from '../../components/section/section.tsx';
import { Heading } from '../../components/text/heading.tsx';
import { Text } from '../../components/text/text.tsx';
import type { Action } from '../../model/action.ts';
import { ImportReportView } from './import-report.tsx';
import { transferHref } from './links.ts';
import { OwnTabs } from './own-tabs.tsx';
import { ZipPicker, type ZipImportModel } from './zip-picker.tsx';

export interface TransferModel extends ZipImportModel<ImportReport> {
  readonly own: boolean;

  readonly exports: Readonly<Record<ExportFormat, Action>>;
}

function Outcome({ model: { own, check, confirm } }: { model: TransferModel }): ReactNode {
  const { t } = useTranslation('authoring');
  const report = confirm.result ?? check.result;
  if (!report) return null;
  const count = (wanted: string): number => report.items.filter(({ outcome }) => outcome === wanted).length;
  const counts = t('transfer.counts', { added: count('new'), updated: count('updated'), same: count('unchanged') });
  const hasChanges = count('unchanged') < report.items.length;
  const go = hasChanges && (
    <Button icon={UploadIcon} pending={confirm.pending} onClick={() => void confirm.run()}>
      {t('transfer.import')}
    </Button>
  );
  return (
    <>
      {confirm.result ? (
        <Alert tone="success" title={t('transfer.done')}>
          {counts}
        </Alert>
      ) : (
        <Alert title={t(hasChanges ? 'transfer.planned' : 'transfer.nothingNew')} actions={go}>
          {counts}
        </Alert>
      )}
      <ImportReportView report={report} own={own} isDone={confirm.result !== undefined} />
    </>
  );
}

export function TransferScreen({ model }: { model: TransferModel }): ReactNode {
  const { t } = useTranslation('authoring');
  const { own, exports } = model;
  return (
    <Stack gap={5}>
      <PageHeader title={t(own ? 'own.title' : 'transfer.title')} lead={own ? t('own.lead') : undefined} />
      {own && <OwnTabs current={transferHref(own)} />}
      <Section title={t('transfer.import')} lead={t('transfer.importLead')}>
        <ZipPicker
          label={t('transfer.zip')}
          description={t('transfer.limit', { limit: UPLOAD_MEGABYTES.zip })}
          model={model}
        />
        <Outcome model={model} />
      </Section>
      <Section title={t('transfer.export')} lead={t('transfer.exportLead')}>
        <Grid min={18}>
          {EXPORT_FORMATS.map((format) => (
            <Card key={format}>
              <Heading level={3} size="lg">
                {t(`transfer.${format}.title`)}
              </Heading>
              <Text tone="muted">{t(`transfer.${format}.body`)}</Text>
              <ProblemAlert problem={exports[format].problem} />
              <div>
                <Button
                  variant="secondary"
                  icon={DownloadIcon}
                  pending={exports[format].pending}
                  onClick={() => void exports[format].run()}
                >
                  {t(`transfer.${format}.action`)}
                </Button>
              </div>
            </Card>
          ))}
        </Grid>
      </Section>
    </Stack>
  );
}
