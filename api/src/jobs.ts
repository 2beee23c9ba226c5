import { removeExpired } from '@hisn/application/accounts/remove-expired.ts';
import { backFillAchievements } from '@hisn/application/achievements/back-fill.ts';
import { removeUnusedFiles } from '@hisn/application/files/remove-unused.ts';
import type { Job } from '@hisn/application/jobs/job.ts';
import { countAnalytics } from '@hisn/application/analytics/recount.ts';
import { runLeagues } from '@hisn/application/leagues/run-leagues.ts';
import { deliverMail } from '@hisn/application/mail/deliver-mail.ts';
import { announceDueNotifications, removeOldNotifications } from '@hisn/application/notifications/jobs.ts';
import type { Ports } from '@hisn/application/ports.ts';
import { sendWeeklySummaries } from '@hisn/application/rewards/weekly-summary.ts';
import { remindOfStreaks } from '@hisn/application/streaks/remind.ts';
import { nightlyBackup } from '@hisn/application/backups/backups.ts';
import { deliverAnnouncement } from '@hisn/application/announcements/deliver.ts';
import { removeUnconfirmedSubscribers } from '@hisn/application/newsletter/subscribe.ts';
import { closeOverdueExams } from '@hisn/application/assessments/grade-sitting.ts';
import { remindToStudy } from '@hisn/application/study-time/remind.ts';
import { pollFeeds } from '@hisn/application/threats/poll-feeds.ts';
import { removeOldLogs } from '@hisn/application/monitoring/logs.ts';
import { settlePayments } from '@hisn/application/payments/follow-payments.ts';
import { remindOfRenewals } from '@hisn/application/subscriptions/remind.ts';
import { snapshotPostures } from '@hisn/application/posture/posture.ts';
import { remindOfWebinars } from '@hisn/application/webinars/attend.ts';

// prettier-ignore
export const JOBS: readonly ((ports: Ports) => Job<unknown>)[] = [
  announceDueNotifications,
  backFillAchievements,
  deliverAnnouncement,
  deliverMail,
  remindToStudy,
  closeOverdueExams,
  remindOfStreaks,
  nightlyBackup,
  snapshotPostures,
  remindOfWebinars,
  ...pollFeeds,
  removeExpired,
  removeOldLogs,
  removeOldNotifications,
  countAnalytics,
  runLeagues,
  settlePayments,
  remindOfRenewals,
  sendWeeklySummaries,
  removeUnconfirmedSubscribers,
  removeUnusedFiles,
];
