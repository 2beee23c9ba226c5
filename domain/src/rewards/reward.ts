import { tierReached } from '../achievements/index.ts';
import { DAILY_CAPS, levelOf, levelUpCoins } from '../progression/index.ts';
import { Refusal } from '../refusals/refusal.ts';
import { withLength } from '../streaks/streak.ts';
import type { Activity, Deed, Transfer } from './activity.ts';
import { Draft, type RewardOutcome } from './draft.ts';
import { reset } from './reset.ts';
import { buyFreeze, countToday, passMissedDays } from './reward-streaks.ts';
import { isPaid, measureOf, type Rules, type Standing } from './standing.ts';

/** Takes one of the day's paying turns at a capped action. An earlier date, after a move west, is no new day. */
function withinCap(draft: Draft, action: string): boolean {
  const cap = DAILY_CAPS[action];
  if (cap === undefined) return true;
  const { capped } = draft.standing;
  const { day, counts } = capped && capped.day >= draft.today ? capped : { day: draft.today, counts: {} };
  const used = counts[action] ?? 0;
  if (used < cap) draft.change({ capped: { day, counts: { ...counts, [action]: used + 1 } } });
  return used < cap;
}

function payDeed(draft: Draft, deed: Deed): void {
  draft.enter('progress', { ...deed, xp: withinCap(draft, deed.action) ? draft.xpFor(deed.action, deed.xp) : 0 });
  if (deed.bonus) draft.enter('progress', { action: deed.bonus, thing: deed.thing, xp: draft.xpFor(deed.bonus) });
  if (deed.streak) countToday(draft, deed.streak);
}

function transfer(draft: Draft, { action, thing, xp = 0, points = 0, coins = 0, asFarAsPossible }: Transfer): void {
  const held = draft.standing;
  if (held.coins + coins < 0 && !asFarAsPossible) throw new Refusal('not-enough-coins');
  const downToZero = (amount: number, balance: number): number => Math.max(balance + amount, 0) - balance;
  draft.enter(null, {
    action,
    thing,
    xp: downToZero(xp, held.xp),
    points: downToZero(points, held.points),
    coins: downToZero(coins, held.coins),
  });
}

function logIn(draft: Draft): void {
  if (!countToday(draft, 'login')) return;
  draft.enter('streaks', {
    action: 'daily-login',
    thing: draft.today,
    xp: draft.xpFor('daily-login'),
    counts: ['logins'],
  });
}

/** An achievement's XP can reach a level or another achievement, so it goes round until nothing more is due. */
function awardAchievements(draft: Draft): void {
  const entriesBefore = draft.entries.length;
  for (const achievement of draft.rules.achievements) {
    const { id, title, tiers, measure } = achievement;
    const held = draft.standing.achievements.get(id) ?? 0;
    tiers.slice(held, tierReached(achievement, measureOf(draft.standing, measure))).forEach(({ xp, coins }, index) => {
      const tier = held + index + 1;
      draft.change({ achievements: new Map(draft.standing.achievements).set(id, tier) });
      draft.enter('achievements', { action: 'achievement-unlocked', thing: `${id}/${tier}`, xp, coins });
      draft.news.push({ kind: 'achievement', id, title, tier, xp, coins });
    });
  }
  if (draft.entries.length > entriesBefore) awardAchievements(draft);
}

function payLevels(draft: Draft): void {
  const reached = levelOf(draft.standing.xp);
  for (let level = draft.standing.paidLevel + 1; level <= reached; level++) {
    const coins = levelUpCoins(level);
    draft.change({ paidLevel: level });
    draft.enter('level', { action: 'level-reached', thing: String(level), coins });
    draft.news.push({ kind: 'level-up', level, coins });
  }
}

/**
 * The one road of every reward: what `activity` changes for a learner with this standing. An activity that has been
 * paid changes nothing. It throws a Refusal for a purchase that cannot be made.
 */
export function reward(standing: Standing, activity: Activity, rules: Rules, now: Date): RewardOutcome {
  const draft = new Draft(standing, rules, now);
  if (isPaid(standing, activity)) return draft;
  passMissedDays(draft);

  if (activity.type === 'reset') {
    for (const part of new Set(activity.parts)) reset(draft, part);
    return draft;
  }
  if (activity.type === 'set-streak') {
    const { streaks, timeZone } = draft.standing;
    const { kind, days } = activity;
    draft.change({ streaks: { ...streaks, [kind]: withLength(streaks[kind], days, timeZone, now) } });
    return draft;
  }

  if (activity.type === 'deed') payDeed(draft, activity);
  else if (activity.type === 'transfer') transfer(draft, activity);
  else if (activity.type === 'freeze') buyFreeze(draft, activity);
  else if (activity.type === 'visit') logIn(draft);
  awardAchievements(draft);
  payLevels(draft);
  return draft;
}

/** Several activities, one after another, as one outcome. */
export function rewardAll(standing: Standing, activities: readonly Activity[], rules: Rules, now: Date): RewardOutcome {
  return activities.reduce<RewardOutcome>(
    (sum, activity) => joinOutcomes(sum, reward(sum.standing, activity, rules, now)),
    { standing, entries: [], days: [], news: [] },
  );
}

export function joinOutcomes(first: RewardOutcome, second: RewardOutcome): RewardOutcome {
  return {
    standing: second.standing,
    entries: [...first.entries, ...second.entries],
    days: [...first.days, ...second.days],
    news: [...first.news, ...second.news],
  };
}
