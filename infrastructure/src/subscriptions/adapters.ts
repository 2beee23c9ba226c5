import type { SubscriptionPorts } from '@hisn/application/subscriptions/ports.ts';
import type { Platform } from '../platform/platform.ts';
import { createOrganisations } from './organisations.ts';
import { createRenewals } from './renewals.ts';
import { createTerms } from './terms.ts';

export const subscriptionAdapters = (platform: Platform): SubscriptionPorts => ({
  organisations: createOrganisations(platform),
  renewals: createRenewals(platform),
  subscriptionTerms: createTerms(platform),
});
