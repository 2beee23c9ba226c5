import { CreditCardIcon, LandmarkIcon, LockKeyholeIcon, RefreshCwIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Basket, Buyer, Quote } from '@hisn/application/contract/payments.ts';
import { isGateway, type PaymentMethod } from '@hisn/domain';
import { Alert } from '../../components/alert/alert.tsx';
import { ButtonLink } from '../../components/button/button-link.tsx';
import { Button } from '../../components/button/button.tsx';
import { Card } from '../../components/card/card.tsx';
import { Form } from '../../components/form/form.tsx';
import { SubmitButton } from '../../components/form/submit-button.tsx';
import { Grid } from '../../components/layout/grid.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { PageHeader } from '../../components/page-header/page-header.tsx';
import { RadioGroup } from '../../components/radio-group/radio-group.tsx';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { Section } from '../../components/section/section.tsx';
import { TextArea } from '../../components/text-area/text-area.tsx';
import { TextField } from '../../components/text-field/text-field.tsx';
import { Text } from '../../components/text/text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import type { Action } from '../../model/action.ts';
import type { Remote } from '../../model/remote.ts';
import { BillLines } from './bill-lines.tsx';
import { CodeForm } from './code-form.tsx';
import styles from './payments.module.css';

export interface CheckoutModel {
  readonly kind: Basket['kind'];
  readonly quote: Remote<Quote>;
  readonly fullName: string;
  /** An empty code removes the discount. */
  readonly applyCode: Action<string>;
  readonly place: Action<{ method?: PaymentMethod; buyer: Buyer }>;
}

const ICONS = { thawani: CreditCardIcon, stripe: CreditCardIcon, 'bank-transfer': LandmarkIcon };
const CAME_FROM = { premium: '/pricing', coins: '/profile?tab=wallet', goods: '/products' };

function PayForm({ quote, model: { kind, fullName, place } }: { quote: Quote; model: CheckoutModel }): ReactNode {
  const [{ t }, format] = [useTranslation('payments'), useFormat()];
  const [chosen, choose] = useState<PaymentMethod | null>(null);
  const { total, methods, renewal } = quote;
  const method = total === 0 ? undefined : (methods.find((each) => each === chosen) ?? methods[0]);
  const [isDelivered, isCard] = [kind === 'goods', method !== undefined && isGateway(method)];

  if (total > 0 && !method) {
    const actions = (
      <ButtonLink href="/subscription" variant="secondary" size="sm">
        {t('voucher.title')}
      </ButtonLink>
    );
    return (
      <Alert tone="warning" title={t('checkout.noMethods')} actions={actions}>
        {t('checkout.noMethodsBody')}
      </Alert>
    );
  }
  return (
    <Form
      action={place}
      input={({ text }) => ({
        method,
        buyer: {
          name: text('buyer.name'),
          phone: text('buyer.phone'),
          address: text('buyer.address'),
          vatNumber: quote.vat === null ? '' : text('buyer.vatNumber'),
        },
      })}
    >
      {method && (
        <RadioGroup
          name="method"
          label={t('checkout.method')}
          variant="cards"
          value={method}
          onChange={choose}
          options={methods.map((value) => ({
            value,
            icon: ICONS[value],
            label: t(`method.${value}`),
            description: t(`checkout.about.${value}`),
          }))}
        />
      )}
      {method && renewal && (
        <Alert icon={RefreshCwIcon}>
          {t(`checkout.renewal.${method}`, {
            price: format.omr(renewal.price),
            period: t('days', { count: renewal.days }),
          })}
        </Alert>
      )}
      <Grid min={14} fit>
        <TextField
          name="buyer.name"
          label={t('buyer.name')}
          defaultValue={fullName}
          autoComplete="name"
          maxLength={120}
          required
        />
        <TextField
          name="buyer.phone"
          type="tel"
          label={t('buyer.phone')}
          autoComplete="tel"
          required={isDelivered || method === 'thawani'}
        />
      </Grid>
      <TextArea
        name="buyer.address"
        label={t(isDelivered ? 'buyer.deliveryAddress' : 'buyer.billingAddress')}
        rows={isDelivered ? 3 : 2}
        maxLength={400}
        required={isDelivered}
      />
      {quote.vat !== null && <TextField name="buyer.vatNumber" label={t('buyer.ownVatNumber')} maxLength={40} ltr />}
      <SubmitButton block size="lg" icon={isCard ? LockKeyholeIcon : undefined}>
        {isCard ? t('checkout.pay', { price: format.omr(total) }) : t('checkout.place')}
      </SubmitButton>
      {isCard && (
        <Text size="sm" tone="muted" align="center">
          {t('checkout.cardNote')}
        </Text>
      )}
    </Form>
  );
}

export function CheckoutScreen({ model }: { model: CheckoutModel }): ReactNode {
  const { t } = useTranslation('payments');
  const { kind, applyCode } = model;
  const title = t('shell:title.checkout');
  return (
    <Stack gap={5}>
      <PageHeader
        title={title}
        breadcrumbs={[{ href: CAME_FROM[kind], label: t(`checkout.from.${kind}`) }, { label: title }]}
      />
      <RemoteView remote={model.quote} errorMessage={t('checkout.failed')}>
        {(quote) => (
          <div className={styles.checkout}>
            <Card>
              <PayForm quote={quote} model={model} />
            </Card>
            <Card variant="sunken" className={styles.summary}>
              <Section title={t('bill.title')}>
                <BillLines bill={quote} vat={quote.vat} />
                {quote.discount > 0 ? (
                  <Button variant="ghost" size="sm" pending={applyCode.pending} onClick={() => void applyCode.run('')}>
                    {t('discount.remove')}
                  </Button>
                ) : (
                  <CodeForm kind="discount" action={applyCode} />
                )}
              </Section>
            </Card>
          </div>
        )}
      </RemoteView>
    </Stack>
  );
}
