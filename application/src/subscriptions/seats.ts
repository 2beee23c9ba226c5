import { Refusal } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import { email } from '../contract/accounts.ts';
import type { Input, Result } from '../contract/endpoints.ts';
import { requireSelling } from '../payments/payment-settings.ts';
import type { Limit } from '../platform/ports.ts';
import { factsOfToken, signedToken } from '../platform/signed-tokens.ts';
import type { Ports } from '../ports.ts';
import { seatLetter } from './notices.ts';
import type { Organisation } from './ports.ts';

const INVITING: Limit = { name: 'seat-invitations', max: 60, windowSeconds: 3600 };

/** An invitation's token is derived, so the owner can copy it again. It ends with its seat. */
const SEAT = ['seat'];
const linkOf = (ports: Ports, seatId: string): string =>
  ports.linkTo(`/subscription/join?token=${signedToken(ports.secrets, SEAT, seatId)}`);

async function ownedBy(ports: Ports, { id }: Learner): Promise<Organisation & { taken: number }> {
  requireSelling(ports);
  const organisation = await ports.organisations.of(id);
  const owned = organisation && (await ports.organisations.lock(organisation.id));
  if (owned?.ownerId !== id || owned.endsAt <= ports.clock.now()) throw new Refusal('no-subscription');
  return owned;
}

export const listSeats =
  (ports: Ports) =>
  async (
    owner: Learner,
    query: Input<'GET /api/subscription/seats'>,
  ): Promise<Result<'GET /api/subscription/seats'>> => {
    const { id, seats, taken } = await ownedBy(ports, owner);
    const { items, total } = await ports.organisations.seats(id, query);
    return {
      seats,
      taken,
      total,
      items: items.map((seat) => ({ ...seat, link: seat.joinedAt ? null : linkOf(ports, seat.id) })),
    };
  };

/** Names the one that is wrong, which a position in a pasted list would not. */
function addressIn(text: string): string {
  const address = email.safeParse(text).data;
  if (!address) throw Refusal.ofField('emails', 'seat-address-not-valid', { text });
  return address;
}

export const inviteToSeats =
  (ports: Ports) =>
  async (owner: Learner, { emails }: Input<'POST /api/subscription/seats'>): Promise<{ invited: number }> => {
    const addresses = emails.map(addressIn);
    await ports.limits.take(INVITING, owner.id);
    return ports.atomically(async () => {
      const { id, name, seats, taken } = await ownedBy(ports, owner);
      const invited = await ports.organisations.invite(id, addresses);
      if (taken + invited.length > seats) throw Refusal.ofField('emails', 'no-seats-left', { left: seats - taken });
      for (const seat of invited) {
        const language = (await ports.users.byEmail(seat.email))?.language ?? owner.language;
        await ports.mailer.send({ ...seatLetter(name, linkOf(ports, seat.id))[language], to: seat.email, language });
      }
      return { invited: invited.length };
    });
  };

export const freeSeat =
  (ports: Ports) =>
  (owner: Learner, { id }: { id: string }): Promise<void> =>
    ports.atomically(async () => {
      if (!(await ports.organisations.free((await ownedBy(ports, owner)).id, id))) throw new Refusal('not-found');
    });

export const describeInvitation =
  (ports: Ports) =>
  async (_learner: Learner, { token }: { token: string }): Promise<Organisation & { seatId: string }> => {
    requireSelling(ports);
    const [seatId = ''] = factsOfToken(ports.secrets, SEAT, token);
    const organisation = seatId && (await ports.organisations.invitedTo(seatId));
    if (!organisation || organisation.endsAt <= ports.clock.now()) throw new Refusal('seat-invitation-not-valid');
    return { ...organisation, seatId };
  };

/** Clears the way to another plan. A seat in one that has ended is given up, and in a running one it refuses. */
export async function leaveEndedPlan({ organisations, clock }: Ports, userId: string): Promise<void> {
  const organisation = await organisations.of(userId);
  if (!organisation) return;
  if (organisation.endsAt > clock.now()) throw new Refusal('seat-held-elsewhere');
  if (organisation.ownerId === userId) await organisations.passOn(organisation);
  await organisations.free(organisation.id, userId);
}

export const joinSeat =
  (ports: Ports) =>
  (learner: Learner, input: { token: string }): Promise<void> =>
    ports.atomically(async () => {
      const { id, seatId } = await describeInvitation(ports)(learner, input);
      await ports.organisations.lock(id);
      await leaveEndedPlan(ports, learner.id);
      if (!(await ports.organisations.accept(seatId, learner.id))) throw new Refusal('seat-invitation-not-valid');
    });

export const leaveSeat =
  ({ organisations, atomically }: Ports) =>
  ({ id }: Learner): Promise<void> =>
    atomically(async () => {
      const organisation = await organisations.of(id);
      if (!organisation) throw new Refusal('no-subscription');
      await organisations.lock(organisation.id);
      if (!(await organisations.free(organisation.id, id))) throw new Refusal('seat-of-owner');
    });
