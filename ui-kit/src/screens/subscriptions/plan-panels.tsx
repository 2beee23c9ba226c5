import { Building2Icon, CrownIcon, SproutIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Subscription } from '@hisn/application/contract/subscriptions.ts';
import { Alert } from '../../components/alert/alert.tsx';
import { ButtonLink } from '../../components/button/button-link.tsx';
import { Card } from '../../components/card/card.tsx';
import { ConfirmButton } from '../../components/dialog/confirm-button.tsx';
import { Grid } from '../../components/layout/grid.tsx';
import { Row } from '../../components/layout/row.tsx';
import { QuotaMeter } from '../../components/quota-meter/quota-meter.tsx';
import { Section } from '../../components/section/section.tsx';
import { Text } from '../../components/text/text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import type { Action } from '../../model/action.ts';
import { ENQUIRY_HREF, PREMIUM_CHECKOUT } from '../payments/links.ts';

export function FreePanel({ left }: { left: NonNullable<Subscription['slotsLeft']> }): ReactNode {
  const { t } = useTranslation('subscriptions');
  return (
    <Card>
      <Section icon={SproutIcon} title={t('own.free')} lead={t('own.freeLead')}>
        <Grid min={14} fit gap={5}>
          <QuotaMeter kind="module" left={left.module} />
          <QuotaMeter kind="challenge" left={left.challenge} />
        </Grid>
        <Row>
          <ButtonLink href="/pricing" icon={CrownIcon}>
            {t('common:locked.premium.action')}
          </ButtonLink>
        </Row>
      </Section>
    </Card>
  );
}

export function PremiumPanel({
  premium,
  renewal,
  cancel,
}: Pick<Subscription, 'premium' | 'renewal'> & { cancel: Action }): ReactNode {
  const [{ t }, format] = [useTranslation('subscriptions'), useFormat()];
  const lead = premium ? t('own.until', { date: format.dateTime(premium.endsAt) }) : t('own.lapsed');
  const byHand = premium?.cancelled ? t('own.cancelled') : t('own.byHand');
  return (
    <Card variant="featured">
      <Section icon={CrownIcon} title={t('own.premium')} lead={lead}>
        {renewal?.failing ? (
          <Alert tone="warning">{t('own.failing')}</Alert>
        ) : (
          <Text>
            {renewal
              ? t('own.renews', { price: format.omr(renewal.price), date: format.date(renewal.chargeAt) })
              : byHand}
          </Text>
        )}
        <Row>
          {!renewal && <ButtonLink href={PREMIUM_CHECKOUT}>{t('own.renew')}</ButtonLink>}
          {!premium?.cancelled && (
            <ConfirmButton label={t('own.cancel')} action={cancel}>
              {t('own.cancelBody')}
            </ConfirmButton>
          )}
        </Row>
      </Section>
    </Card>
  );
}

export function BusinessPanel({
  business,
  leave,
}: {
  business: NonNullable<Subscription['business']>;
  leave: Action;
}): ReactNode {
  const [{ t }, format] = [useTranslation('subscriptions'), useFormat()];
  return (
    <Card variant="featured">
      <Section
        icon={Building2Icon}
        title={t('own.business')}
        lead={t('own.until', { date: format.dateTime(business.endsAt) })}
      >
        <Text>{t(business.isOwner ? 'own.owner' : 'own.member', { name: business.name })}</Text>
        <Row>
          {business.isOwner ? (
            <ButtonLink href={ENQUIRY_HREF} variant="secondary">
              {t('own.moreSeats')}
            </ButtonLink>
          ) : (
            <ConfirmButton label={t('own.leave')} action={leave}>
              {t('own.leaveBody')}
            </ConfirmButton>
          )}
        </Row>
      </Section>
    </Card>
  );
}
