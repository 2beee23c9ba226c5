import { latinDigits } from '../text/typed-text.ts';

/** No 0, 1, I, L, O or U, which are misread from paper. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 16;

const grouped = (text: string): string => text.replace(/(.{4})(?=.)/g, '$1-');

/** A certificate's id, such as `7KQM-2XHD-9RTB-W4NC`, from a digest of at least 64 hex digits. */
export function certificateId(digest: string): string {
  const letterAt = (index: number): string =>
    ALPHABET.charAt(parseInt(digest.slice(index * 4, index * 4 + 4), 16) % ALPHABET.length);
  return grouped(Array.from({ length: LENGTH }, (_, index) => letterAt(index)).join(''));
}

/** An id as someone typed it: in any case and either script's digits, with or without its hyphens. */
export const readCertificateId = (typed: string): string =>
  grouped(
    latinDigits(typed)
      .toUpperCase()
      .replace(/[^0-9A-Z]/g, ''),
  );

export const certificatePath = (id: string): string => `/certificates/${id}`;
