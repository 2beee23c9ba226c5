import { localize, mapLanguages, type Localized } from '@hisn/domain';
import { notificationKind } from '../notifications/notification-kind.ts';
import { mailIfWanted } from '../notifications/optional-mail.ts';
import { writeMoment } from '../platform/write-moment.ts';
import type { Ports } from '../ports.ts';
import type { Registrant, StoredWebinar } from './ports.ts';

const NEWS = {
  seated: { en: 'A seat is now yours', ar: 'صار لك مقعد' },
  reminder: { en: 'Starting soon', ar: 'يقترب الموعد' },
  moved: { en: 'The time has changed', ar: 'تغيّر الموعد' },
  cancelled: { en: 'Cancelled', ar: 'أُلغيت الفعالية' },
} as const;

const OPEN = { en: 'Open the event', ar: 'افتح الفعالية' };

export const pageOfWebinar = (slug: string): string => `/dashboard/events/${slug}`;

export const webinarNews = notificationKind<{ news: keyof typeof NEWS; slug: string; title: Localized }>(
  'webinar-news',
  ({ news, slug, title }) => ({
    type: news === 'cancelled' || news === 'moved' ? 'warning' : 'info',
    title: NEWS[news],
    message: mapLanguages((language) => localize(title, language)),
    action: { label: OPEN, url: pageOfWebinar(slug) },
  }),
);

/** By notification, and by mail with the time on each reader's own clock. */
export async function announce(
  ports: Ports,
  news: keyof typeof NEWS,
  { slug, title, startsAt }: StoredWebinar,
  people: readonly Registrant[],
): Promise<void> {
  if (people.length === 0) return;
  await ports.notifications.send(
    people.map(({ id }) => id),
    webinarNews,
    { news, slug, title },
  );
  for (const { id, timeZone } of people) {
    const letter = mapLanguages((language) => {
      const when = writeMoment(startsAt, language, timeZone, { dateStyle: 'full', timeStyle: 'short' });
      return {
        subject: `${NEWS[news][language]}: ${localize(title, language)}`,
        paragraphs: [localize(title, language), `${when} (${timeZone})`],
        action: { label: OPEN[language], url: ports.linkTo(pageOfWebinar(slug)) },
      };
    });
    await mailIfWanted(ports)(id, 'emailNotifications', letter);
  }
}
