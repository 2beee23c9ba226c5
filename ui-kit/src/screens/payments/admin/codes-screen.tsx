import { PlusIcon, TicketIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SaleCodeRow } from '@hisn/application/contract/sales.ts';
import { isVoucher, SALE_CODE_KINDS, type SaleCodeKind } from '@hisn/domain';
import { Badge } from '../../../components/badge/badge.tsx';
import { Button } from '../../../components/button/button.tsx';
import { CopyButton } from '../../../components/copy-button/copy-button.tsx';
import { Row } from '../../../components/layout/row.tsx';
import { EmptyState } from '../../../components/state/empty-state.tsx';
import { Code } from '../../../components/text/code.tsx';
import { UserText } from '../../../components/text/user-text.tsx';
import { useFormat } from '../../../i18n/use-format.ts';
import type { Action } from '../../../model/action.ts';
import { ExportLink } from '../../admin/export-link.tsx';
import { FormDialog } from '../../admin/form-dialog.tsx';
import type { FormField } from '../../admin/form-field.ts';
import type { ListModel } from '../../admin/list-model.ts';
import { ListPage } from '../../admin/list-page.tsx';

export interface CodesDraft extends Pick<
  SaleCodeRow,
  'kind' | 'value' | 'scope' | 'code' | 'label' | 'maxUses' | 'expiresAt'
> {
  /** Stands for `value` in a discount by amount, which is typed in rials. */
  readonly amount: number;
  readonly count: number;
}

export interface CodesModel {
  readonly list: ListModel<SaleCodeRow>;
  readonly create: Action<CodesDraft>;
  readonly toggle: Action<readonly SaleCodeRow[]>;
  readonly exportUrl: string;
}

const BLANK: CodesDraft = {
  kind: 'premium',
  value: 30,
  amount: 1000,
  scope: 'all',
  code: '',
  count: 1,
  label: '',
  maxUses: 1,
  expiresAt: null,
};

export function CodesScreen({ model: { list, create, toggle, exportUrl } }: { model: CodesModel }): ReactNode {
  const [{ t }, format] = [useTranslation(['sales', 'payments']), useFormat()];
  const [making, setMaking] = useState(false);
  const kinds = SALE_CODE_KINDS.map((value) => ({ value, label: t(`codes.kinds.${value}`) }));
  const scopeName = (scope: string): string => (scope === 'all' ? t('codes.everything') : t(`payments:kind.${scope}`));
  const worth = ({ kind, value, scope }: SaleCodeRow): string => {
    if (kind === 'premium') return t('codes.premiumFor', { period: t('payments:days', { count: value }) });
    if (kind === 'coins') return t('common:coins', { count: value });
    return t('codes.off', {
      amount: kind === 'percent' ? format.percent(value) : format.omr(value),
      scope: scopeName(scope),
    });
  };
  const only = (wanted: SaleCodeKind) => ({
    when: ({ kind }: CodesDraft) => kind === wanted,
    required: true,
    narrow: true,
  });
  const fields: FormField[] = [
    { kind: 'select', name: 'kind', label: t('codes.kind'), options: kinds, narrow: true },
    {
      kind: 'number',
      name: 'value',
      min: 1,
      label: t('codes.value'),
      required: true,
      narrow: true,
      when: ({ kind }: CodesDraft) => kind !== 'amount',
      description: t('codes.valueHint'),
    },
    { kind: 'price', name: 'amount', label: t('codes.amount'), ...only('amount') },
    {
      kind: 'select',
      name: 'scope',
      label: t('codes.scope'),
      options: ['all', 'premium', 'coins', 'goods'].map((value) => ({ value, label: scopeName(value) })),
      when: ({ kind }: CodesDraft) => !isVoucher(kind),
    },
    { kind: 'number', name: 'count', min: 1, max: 1000, label: t('codes.count'), required: true, narrow: true },
    {
      kind: 'number',
      name: 'maxUses',
      min: 1,
      label: t('codes.maxUses'),
      description: t('codes.maxUsesHint'),
      narrow: true,
    },
    {
      kind: 'text',
      name: 'code',
      mono: true,
      label: t('codes.code'),
      description: t('codes.codeHint'),
      when: ({ count }: CodesDraft) => count === 1,
    },
    { kind: 'text', name: 'label', label: t('codes.label'), description: t('codes.labelHint') },
    { kind: 'moment', name: 'expiresAt', label: t('codes.expires') },
  ];
  const actions = (
    <>
      <ExportLink href={exportUrl} />
      <Button icon={PlusIcon} onClick={() => setMaking(true)}>
        {t('codes.make')}
      </Button>
    </>
  );
  return (
    <ListPage
      title={t('shell:title.vouchers')}
      lead={t('codes.lead')}
      actions={actions}
      list={list}
      rowKey={({ id }) => id}
      rowName={({ code }) => code}
      searchLabel={t('codes.search')}
      empty={<EmptyState icon={TicketIcon} title={t('codes.empty')} />}
      filters={[{ name: 'kind', label: t('codes.kind'), options: kinds }]}
      columns={[
        {
          id: 'code',
          header: t('codes.code'),
          sortable: true,
          cell: ({ code, active }) => (
            <Row gap={2}>
              <Code>{code}</Code>
              {active ? <CopyButton text={code} size="sm" /> : <Badge>{t('codes.switchedOff')}</Badge>}
            </Row>
          ),
        },
        { id: 'worth', header: t('codes.gives'), cell: worth },
        { id: 'label', header: t('codes.label'), cell: ({ label }) => <UserText>{label}</UserText> },
        {
          id: 'uses',
          header: t('codes.uses'),
          cell: ({ uses, maxUses }) =>
            maxUses ? t('common:quota.used', { used: uses, total: maxUses }) : format.number(uses),
        },
        {
          id: 'expires',
          header: t('codes.expires'),
          cell: ({ expiresAt }) => (expiresAt ? format.dateTime(expiresAt) : t('codes.never')),
        },
      ]}
      rowActions={[
        { label: t('codes.switchOff'), bulk: true, when: ({ active }) => active, action: toggle },
        { label: t('codes.switchOn'), bulk: true, when: ({ active }) => !active, action: toggle },
      ]}
    >
      {making && (
        <FormDialog
          title={t('codes.make')}
          submitLabel={t('codes.make')}
          initial={BLANK}
          fields={fields}
          save={create}
          onClose={() => setMaking(false)}
        />
      )}
    </ListPage>
  );
}
