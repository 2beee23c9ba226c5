import type { Language } from '@hisn/domain';

/** Arabic is written with the digits 0–9, as on the pages. */
const LOCALES = { en: 'en-GB', ar: 'ar-u-nu-latn' } as const;

/** A date, with its time if `format` asks, for text that the server words. */
export function writeMoment(
  moment: Date,
  language: Language,
  timeZone: string,
  format: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string {
  return moment.toLocaleString(LOCALES[language], { ...format, timeZone });
}
