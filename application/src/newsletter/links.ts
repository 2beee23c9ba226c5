import { Refusal } from '@hisn/domain';
import type { Mail } from '../mail/ports.ts';
import type { PlatformPorts } from '../platform/ports.ts';
import { factsOfToken, signedToken } from '../platform/signed-tokens.ts';

type Purpose = 'confirm' | 'unsubscribe';

export function tokenFor({ secrets }: PlatformPorts, purpose: Purpose, subscriberId: string): string {
  return signedToken(secrets, ['newsletter', purpose], subscriberId);
}

export function subscriberIn({ secrets }: PlatformPorts, purpose: Purpose, token: string): string {
  const [id] = factsOfToken(secrets, ['newsletter', purpose], token);
  if (!id) throw new Refusal('link-not-valid');
  return id;
}

/** They never expire, because people unsubscribe from old mail too. */
export function unsubscribeLinks(ports: PlatformPorts, subscriberId: string): Mail['unsubscribe'] {
  const path = `/newsletter/unsubscribe?token=${tokenFor(ports, 'unsubscribe', subscriberId)}`;
  return { page: ports.linkTo(path), oneClick: ports.linkTo(`/api${path}`) };
}
