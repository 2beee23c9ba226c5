import type { Language } from '@hisn/domain';
import type { Sheet, TextStyle } from '../pdf/ports.ts';

export const [NIGHT, BRASS, MUTED] = ['#12162f', '#a9761c', '#565b76'];
export const MARGIN = 70;
const PAPER = '#fffdf7';
const TOWER =
  'M5 5a2.5 2.5 0 0 1 5 0v2h3.5V4a2.5 2.5 0 0 1 5 0v3H22V5a2.5 2.5 0 0 1 5 0v6l-2.2 2L27 30h-8l-1.3-7.6a3.6 3.6 0 1 0-3.4 0L13 30H5l2.2-17L5 11z';

/** A fort's wall, with merlons along its top. */
export function drawFrame(sheet: Sheet): void {
  const { width, height } = sheet;
  sheet.rect({ x: 0, y: 0, width, height }, { fill: NIGHT });
  sheet.rect({ x: 18, y: 18, width: width - 36, height: height - 36 }, { fill: PAPER });
  sheet.rect({ x: 28, y: 38, width: width - 56, height: height - 66 }, { stroke: BRASS, lineWidth: 0.8 });
  const step = (width - 56) / 40;
  for (let index = 0; index < 40; index++) {
    sheet.path('M0 0v-5a5 5 0 0 1 10 0v5z', { fill: BRASS }, { x: 28 + (index + 0.5) * step - 5, y: 38 });
  }
}

export function writer(sheet: Sheet, language: Language): (text: string, y: number, style: TextStyle) => number {
  const common = { direction: language === 'ar' ? 'rtl' : 'ltr', align: 'center', color: NIGHT, maxLines: 1 } as const;
  return (text, y, style) =>
    sheet.text(text, { x: MARGIN, y, width: sheet.width - 2 * MARGIN }, { ...common, ...style });
}

/** The top of any certificate, down to the line under its holder's name. */
export function drawLetterhead(
  sheet: Sheet,
  language: Language,
  { issuer, heading, awarded, holder }: Record<'issuer' | 'heading' | 'awarded' | 'holder', string>,
): void {
  const [line, middle] = [writer(sheet, language), sheet.width / 2];
  drawFrame(sheet);
  sheet.path(TOWER, { fill: BRASS }, { x: middle - 24, y: 58, scale: 1.5 });
  line(issuer, 106, { size: 14, weight: 600 });
  line(heading, 134, { size: 30, weight: 700, color: BRASS });
  line(awarded, 196, { size: 13, color: MUTED });
  line(holder, 218, { size: 34, weight: 700, direction: undefined });
  sheet.rect({ x: middle - 170, y: 278, width: 340, height: 0.8 }, { fill: BRASS });
}
