import { ReceiptTextIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OrderDetails } from '@hisn/application/contract/payments.ts';
import { orderReference } from '@hisn/domain';
import { Alert } from '../../components/alert/alert.tsx';
import { ProblemAlert } from '../../components/alert/problem-alert.tsx';
import { ButtonLink } from '../../components/button/button-link.tsx';
import { Button } from '../../components/button/button.tsx';
import { Card } from '../../components/card/card.tsx';
import { CopyButton } from '../../components/copy-button/copy-button.tsx';
import { DescriptionList } from '../../components/description-list/description-list.tsx';
import { ConfirmButton } from '../../components/dialog/confirm-button.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { PageHeader } from '../../components/page-header/page-header.tsx';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { Section } from '../../components/section/section.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import { Ltr } from '../../components/text/ltr.tsx';
import { Text } from '../../components/text/text.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import { useLocalized } from '../../i18n/use-localized.ts';
import type { Action } from '../../model/action.ts';
import type { Remote } from '../../model/remote.ts';
import { checkoutHref } from './links.ts';
import { OrderBadge, OrderCards } from './order-parts.tsx';

export interface OrderModel {
  readonly order: Remote<OrderDetails>;
  readonly check: Action;
  readonly cancel: Action;
}

const ONWARD = {
  premium: '/dashboard/challenges',
  business: '/subscription',
  coins: '/profile?tab=wallet',
  goods: '/products',
};

function TransferDetails({ order: { bankAccount, number, total } }: { order: OrderDetails }): ReactNode {
  const [{ t }, format, localized] = [useTranslation('payments'), useFormat(), useLocalized()];
  if (!bankAccount) return null;
  const copied = (term: string, text: string) => ({
    term,
    value: (
      <Row gap={2} wrap={false}>
        <Ltr>{text}</Ltr>
        <CopyButton text={text} size="sm" label={t('transfer.copy', { what: term })} />
      </Row>
    ),
  });
  return (
    <>
      <DescriptionList
        items={[
          { term: t('transfer.bank'), value: <UserText>{bankAccount.bank}</UserText> },
          { term: t('transfer.holder'), value: <UserText>{bankAccount.holder}</UserText> },
          { term: t('transfer.amount'), value: format.omr(total) },
          copied(t('transfer.account'), bankAccount.account),
          copied(t('transfer.reference'), orderReference(number)),
        ]}
      />
      {localized(bankAccount.note) && <Text tone="muted">{localized(bankAccount.note)}</Text>}
    </>
  );
}

function Waiting({ order, model: { check, cancel } }: { order: OrderDetails; model: OrderModel }): ReactNode {
  const [{ t }, format] = [useTranslation('payments'), useFormat()];

  const way = order.bankAccount ? 'transfer' : 'card';
  if (check.pending) return <Alert title={t('order.checking')} />;
  return (
    <Card variant="featured">
      <Section title={t(`${way}.title`)} lead={t(`${way}.lead`, { deadline: format.dateTime(order.expiresAt) })}>
        <TransferDetails order={order} />
        <ProblemAlert problem={check.problem} />
        <Row>
          {order.payUrl && (
            <ButtonLink href={order.payUrl}>{t('checkout.pay', { price: format.omr(order.total) })}</ButtonLink>
          )}
          {way === 'card' && (
            <Button variant="secondary" onClick={() => void check.run()}>
              {t('order.check')}
            </Button>
          )}
          <ConfirmButton label={t('order.cancel')} action={cancel}>
            {t('order.cancelBody')}
          </ConfirmButton>
        </Row>
      </Section>
    </Card>
  );
}

function Outcome({ order: { state, kind, basket } }: { order: OrderDetails }): ReactNode {
  const { t } = useTranslation('payments');
  if (state === 'paid') {
    const onward = (
      <ButtonLink href={ONWARD[kind]} size="sm">
        {t(`order.onward.${kind}`)}
      </ButtonLink>
    );
    return (
      <Alert tone="success" title={t('order.thanks')} actions={onward}>
        {t(`order.got.${kind}`)}
      </Alert>
    );
  }
  const again = state === 'cancelled' && basket && (
    <ButtonLink href={checkoutHref(basket)} size="sm" variant="secondary">
      {t('order.again')}
    </ButtonLink>
  );
  return <Alert tone={state === 'held' ? 'warning' : 'info'} title={t(`order.outcome.${state}`)} actions={again} />;
}

export function OrderScreen({ model }: { model: OrderModel }): ReactNode {
  const { t } = useTranslation('payments');
  if (model.order.state === 'failed' && ['not-found', 'invalid-input'].includes(model.order.problem.code)) {
    return (
      <EmptyState icon={ReceiptTextIcon} level={1} title={t('order.missing')}>
        {t('order.missingBody')}
      </EmptyState>
    );
  }
  const shown = model.order.state === 'ready' ? model.order.data : null;
  const title = shown ? t('order.title', { number: orderReference(shown.number) }) : t('shell:title.order');
  return (
    <Stack gap={5}>
      <PageHeader
        title={title}
        actions={shown && <OrderBadge state={shown.state} />}
        breadcrumbs={[{ href: '/profile?tab=orders', label: t('orders.title') }, { label: title }]}
      />
      <RemoteView remote={model.order} errorMessage={t('order.failed')}>
        {(order) => (
          <>
            {order.state === 'pending' ? <Waiting order={order} model={model} /> : <Outcome order={order} />}
            <OrderCards order={order} />
          </>
        )}
      </RemoteView>
    </Stack>
  );
}
