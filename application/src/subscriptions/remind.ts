import { PAID_TIERS, RENEWAL_REMINDER_DAYS, type PaidTier } from '@hisn/domain';
import { jobKind, type Job } from '../jobs/job.ts';
import { siteDay } from '../payments/issue-invoice.ts';
import { notifyAndMail } from '../payments/notices.ts';
import { isSelling } from '../payments/payment-settings.ts';
import { secondsAfter } from '../platform/moments.ts';
import type { Ports } from '../ports.ts';
import { planEnding } from './notices.ts';

const BATCH = 50;

export const remindOfRenewals = (ports: Ports): Job => ({
  kind: jobKind('remind-of-renewals'),
  everySeconds: 3600,
  async run(_payload, stopping) {
    const remindSome = async (tier: PaidTier): Promise<number> => {
      const horizon = secondsAfter(ports.clock.now(), RENEWAL_REMINDER_DAYS[tier] * 86_400);
      const terms = await ports.subscriptionTerms.claimReminders(tier, horizon, BATCH);
      for (const { userId, endsAt } of terms)
        await notifyAndMail(ports, userId, planEnding, { tier, day: siteDay(ports, endsAt) });
      return terms.length;
    };
    for (const tier of isSelling(ports) ? PAID_TIERS : []) {
      let sent = BATCH;
      while (sent === BATCH && !stopping.aborted) sent = await ports.atomically(() => remindSome(tier));
    }
  },
});
