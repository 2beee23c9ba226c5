import type { Secrets } from './ports.ts';

/** A token that is not stored: `facts`, which hold no dot, and a signature that is good only for `purpose`. */
export function signedToken({ derive }: Secrets, purpose: readonly string[], ...facts: string[]): string {
  return [...facts, derive(...purpose, ...facts)].join('.');
}

/** The facts of a token that this site signed for `purpose`. Any other gives none. */
export function factsOfToken(secrets: Secrets, purpose: readonly string[], token: string): string[] {
  const facts = token.split('.').slice(0, -1);
  // Digests are compared, so the time taken says nothing of how much of a signature was right.
  return secrets.digest(token) === secrets.digest(signedToken(secrets, purpose, ...facts)) ? facts : [];
}
