export const WEBINAR_KINDS = ['webinar', 'workshop'] as const;

export const WEBINAR_STATES = ['upcoming', 'live', 'ended', 'cancelled'] as const;
export type WebinarState = (typeof WEBINAR_STATES)[number];

/** How many minutes before the start each reminder is due, the earliest first. */
const REMINDER_MINUTES = [24 * 60, 60] as const;

interface Scheduled {
  readonly startsAt: Date;
  readonly minutes: number;
  readonly cancelled: boolean;
}

const minutesUntil = (moment: Date, now: Date): number => (moment.getTime() - now.getTime()) / 60_000;

export function webinarState({ startsAt, minutes, cancelled }: Scheduled, now: Date): WebinarState {
  if (cancelled) return 'cancelled';
  const left = minutesUntil(startsAt, now);
  if (left > 0) return 'upcoming';
  return left > -minutes ? 'live' : 'ended';
}

export function isOpenToJoin(state: WebinarState): boolean {
  return state === 'upcoming' || state === 'live';
}

/** How many reminders have come due. Someone who has had fewer gets one, however many they missed. */
export function remindersDue(startsAt: Date, now: Date): number {
  return REMINDER_MINUTES.filter((minutes) => minutesUntil(startsAt, now) <= minutes).length;
}
