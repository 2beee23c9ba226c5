export const STUDY_ACTIVITIES = ['lesson', 'challenge', 'lab', 'assessment', 'review'] as const;
export type StudyActivity = (typeof STUDY_ACTIVITIES)[number];

/** A page reports its active time this often. */
export const BEAT_SECONDS = 30;

/** The most that one report may add. */
export const LONGEST_BEAT_SECONDS = 60;

/** After this long without a key, a pointer or a scroll, the learner has stepped away. */
const IDLE_AFTER_SECONDS = 60;

/** A timer that was held up for longer than this was asleep, with its device. */
const LONGEST_TICK_MS = 5000;

/** The active milliseconds between two ticks of a page's timer. All three moments are in milliseconds. */
export function activeBetween(from: number, to: number, page: { visible: boolean; lastInputAt: number }): number {
  if (!page.visible || to - from > LONGEST_TICK_MS) return 0;
  return Math.max(0, Math.min(to, page.lastInputAt + IDLE_AFTER_SECONDS * 1000) - from);
}
