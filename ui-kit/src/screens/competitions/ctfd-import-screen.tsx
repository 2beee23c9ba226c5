import { UploadIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CtfdReport } from '@hisn/application/contract/competition-hosting.ts';
import { UPLOAD_MEGABYTES } from '@hisn/domain';
import { Alert } from '../../components/alert/alert.tsx';
import { ButtonLink } from '../../components/button/button-link.tsx';
import { Button } from '../../components/button/button.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { PageHeader } from '../../components/page-header/page-header.tsx';
import { Table } from '../../components/table/table.tsx';
import { Code } from '../../components/text/code.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import { ZipPicker, type ZipImportModel } from '../authoring/zip-picker.tsx';
import styles from './competitions.module.css';
import { eventHref } from './links.ts';

export type CtfdImportModel = ZipImportModel<CtfdReport>;

function Report({ report, confirm }: { report: CtfdReport } & Pick<CtfdImportModel, 'confirm'>): ReactNode {
  const { t } = useTranslation('competitions');
  const format = useFormat();
  const { id, title, challenges, users, standings, problems } = report;
  const next = id ? (
    <ButtonLink href={eventHref(id)}>{t('ctfd.open')}</ButtonLink>
  ) : (
    <Button icon={UploadIcon} pending={confirm.pending} onClick={() => void confirm.run()}>
      {t('ctfd.import')}
    </Button>
  );
  return (
    <>
      <Alert tone={id ? 'success' : 'info'} title={t(id ? 'ctfd.done' : 'ctfd.planned', { title })} actions={next}>
        {t('ctfd.counts', { challenges: challenges.length, users, ranked: standings.length })}
      </Alert>
      {problems.length > 0 && (
        <Alert tone="warning" title={t('ctfd.notes')}>
          <ul className={styles.notes}>
            {problems.map(({ file, message }, index) => (
              <li key={index}>
                <Code>{file}</Code> {message}
              </li>
            ))}
          </ul>
        </Alert>
      )}
      {standings.length > 0 && (
        <Table
          label={t('tab.scoreboard')}
          rows={standings.slice(0, 10).map((row, index) => ({ ...row, rank: index + 1 }))}
          rowKey={({ rank }) => String(rank)}
          columns={[
            { id: 'rank', header: t('scores.rank'), cell: ({ rank }) => format.number(rank) },
            { id: 'name', header: t('name'), rowHeader: true, cell: ({ name }) => <UserText>{name}</UserText> },
            { id: 'score', header: t('scores.score'), align: 'end', cell: ({ score }) => format.number(score) },
          ]}
        />
      )}
    </>
  );
}

export function CtfdImportScreen({ model }: { model: CtfdImportModel }): ReactNode {
  const { t } = useTranslation('competitions');
  const { check, confirm } = model;
  const report = confirm.result ?? check.result;
  return (
    <Stack gap={5}>
      <PageHeader title={t('ctfd.title')} lead={t('ctfd.lead')} />
      <ZipPicker label={t('ctfd.zip')} description={t('ctfd.limit', { limit: UPLOAD_MEGABYTES.zip })} model={model} />
      {report && <Report report={report} confirm={confirm} />}
    </Stack>
  );
}
