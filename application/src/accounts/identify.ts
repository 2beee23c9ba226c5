import { currentTier, needsSecondFactor } from '@hisn/domain';
import type { Learner, Visit } from '../access/caller.ts';
import { secondsAfter } from '../platform/moments.ts';
import type { Ports } from '../ports.ts';
import { siteSettings } from '../settings/site-settings.ts';
import { LIFETIMES } from './lifetimes.ts';
import { signInSettings } from '../security/sign-in-settings.ts';
import type { SignedInUser } from './ports.ts';

/** Noting every request would turn each read into a write. */
const LAST_SEEN_PRECISION_SECONDS = 300;

export function asLearner({ settings, clock }: Ports, user: SignedInUser, visit: Visit): Learner {
  const { accessMode, confirmEmail } = settings.get(siteSettings);
  return {
    kind: 'learner',
    id: user.id,
    signInId: user.signInId,
    email: user.email,
    username: user.username,
    fullName: user.fullName,
    avatarUrl: user.avatarUrl,
    role: user.role,
    tier: currentTier(user, accessMode, clock.now()),
    confirmed: user.confirmedAt !== null || !confirmEmail,
    hasSecondFactor: user.hasSecondFactor,
    lacksSecondFactor:
      !user.hasSecondFactor && needsSecondFactor(settings.get(signInSettings).secondFactorFor, user.role),
    provedAt: user.provedAt,
    hidden: user.hidden,
    timeZone: user.timeZone,
    joinedAt: user.createdAt,
    language: visit.language,
    address: visit.address,
    userAgent: visit.userAgent,
  };
}

/** Who holds a sign-in token, or null when it is not valid. */
export const identify =
  (ports: Ports) =>
  async (token: string, visit: Visit): Promise<Learner | null> => {
    const { signIns, secrets, clock } = ports;
    const now = clock.now();
    const user = await signIns.find(secrets.digest(token), secondsAfter(now, -LIFETIMES.idleSignIn));
    if (!user) return null;
    if (user.lastSeenAt < secondsAfter(now, -LAST_SEEN_PRECISION_SECONDS)) await signIns.touch(user.signInId);
    return asLearner(ports, user, visit);
  };
