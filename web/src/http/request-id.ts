/** `crypto.randomUUID` needs HTTPS, which a classroom's network may not have. */
export function newRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
