/** Feeds add keys and leave others out without notice, so each value is read by itself, and a wrong one counts as absent. */
export type Loose = Readonly<Record<string, unknown>>;

/** A record that cannot be kept. One with an id lacks a date that can be read. */
export interface Unread {
  readonly id: string | null;
  readonly fault: string;
}

export const objectOf = (value: unknown): Loose =>
  typeof value === 'object' && value !== null ? (value as Loose) : {};

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const objectsOf = (value: unknown): Loose[] => listOf(value).map(objectOf);

/** Text that PostgreSQL can store. */
export function textOf(value: unknown, maxLength = 300): string {
  return typeof value === 'string'
    ? value
        .slice(0, maxLength)
        .replace(/\0|\p{Surrogate}/gu, '')
        .trim()
    : '';
}

export function numberOf(value: unknown, max: number): number | null {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return typeof number === 'number' && number >= 0 && number <= max ? number : null;
}

/** As ISO 8601. A time without a zone is in UTC. */
export function momentOf(value: unknown): string | null {
  const text = textOf(value).replace(' ', 'T');
  if (!/^[12]\d{3}-\d\d-\d\d/.test(text)) return null;
  const time = Date.parse(text.includes('T') && !/(Z|[+-]\d\d:?\d\d)$/i.test(text) ? `${text}Z` : text);
  return Number.isNaN(time) ? null : new Date(time).toISOString();
}

export function cveIdOf(value: unknown): string | null {
  const id = textOf(value).toUpperCase();
  return /^CVE-\d{4}-\d{4,19}$/.test(id) ? id : null;
}

/** Without repeats, and without NVD's "NVD-CWE-noinfo" and "NVD-CWE-Other". */
export function weaknessesOf(values: readonly unknown[]): string[] {
  return [...new Set(values.map((value) => textOf(value)).filter((id) => /^CWE-\d+$/.test(id)))].slice(0, 20);
}
