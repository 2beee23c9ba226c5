import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { accessRefusal, currentTier, FREE_QUOTA, hasFeature, itemAccess, slotsLeft } from './index.ts';

const viewer = (changes = {}) => ({ role: 'learner', tier: 'free', confirmed: true, ...changes });

describe('access rules', () => {
  it.each([
    [null, 'anyone', null],
    [null, 'signed-in', 'not-authenticated'],
    [viewer({ confirmed: false }), 'signed-in', null],
    [viewer({ confirmed: false }), 'learner', 'email-not-confirmed'],
    [viewer({ lacksSecondFactor: true }), 'learner', 'second-factor-required'],
    [viewer(), 'learner', null],
    [viewer(), 'premium', 'premium-required'],
    [viewer({ tier: 'premium' }), 'business', 'business-required'],
    [viewer({ tier: 'business' }), 'premium', null],
    [viewer({ tier: 'business' }), 'instructor', 'forbidden'],
    [viewer({ role: 'instructor' }), 'admin', 'forbidden'],
    [viewer({ role: 'admin' }), 'super-admin', 'forbidden'],
    [viewer({ role: 'super-admin' }), 'instructor', null],
  ])('%j against %s gives %s', (who, rule, refusal) => {
    expect(accessRefusal(who, rule)).toBe(refusal);
  });

  it('keeps Start Hack, Linux boxes and the other insight tabs from free accounts and guests', () => {
    const features = ['dashboard', 'insights', 'insights.allTabs', 'startHack', 'linuxBoxes'];
    expect(features.filter((feature) => hasFeature(null, feature))).toEqual(['dashboard', 'insights']);
    expect(features.filter((feature) => hasFeature('premium', feature))).toEqual(features);
  });
});

describe('the current tier', () => {
  const end = new Date('2027-01-31T00:00:00Z');
  const account = { role: 'learner', premiumUntil: end, businessUntil: null };

  it('falls to free at the end date', () => {
    expect(currentTier(account, 'subscriptions', new Date(end.getTime() - 1))).toBe('premium');
    expect(currentTier(account, 'subscriptions', end)).toBe('free');
  });

  it('is business on an open site and for admins', () => {
    expect(currentTier(account, 'open', end)).toBe('business');
    expect(currentTier({ ...account, role: 'admin' }, 'subscriptions', end)).toBe('business');
  });
});

describe('the free quota', () => {
  const free = { kind: 'module', tier: 'free' };
  const full = { tier: 'free', started: false, granted: false, slotsUsed: 3 };

  it('is 3 modules and 5 challenges', () => {
    expect(FREE_QUOTA).toEqual({ module: 3, challenge: 5 });
    expect([slotsLeft('challenge', null, 2), slotsLeft('module', 'premium', 9)]).toEqual([3, null]);
  });

  it('closes only new items that count', () => {
    expect(itemAccess(free, full)).toEqual({ open: false, refusal: 'module-quota-reached' });
    expect(itemAccess(free, { ...full, started: true })).toEqual({ open: true, takesSlot: false });
    expect(itemAccess({ ...free, outsideQuota: true }, full)).toEqual({ open: true, takesSlot: false });
  });

  it('closes a started premium item when the subscription ends, unless a class grants it', () => {
    const premium = { kind: 'module', tier: 'premium' };
    expect(itemAccess(premium, { ...full, started: true })).toEqual({ open: false, refusal: 'premium-required' });
    expect(itemAccess(premium, { ...full, granted: true })).toEqual({ open: true, takesSlot: false });
  });

  it('never lets any order of visits start more than the quota', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(12)), (visits) => {
        const started = new Set();
        for (const id of visits) {
          const standing = { tier: null, started: started.has(id), granted: false, slotsUsed: started.size };
          if (itemAccess({ kind: 'challenge', tier: 'free' }, standing).open) started.add(id);
        }
        expect(started.size).toBe(Math.min(5, new Set(visits).size));
      }),
    );
  });
});
