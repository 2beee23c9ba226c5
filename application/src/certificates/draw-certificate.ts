import { plural, type Language } from '@hisn/domain';
import type { Sheet, TextStyle } from '../pdf/ports.ts';
import { BRASS, drawFrame, drawLetterhead, MARGIN, MUTED, NIGHT, writer } from './letterhead.ts';

export interface PrintedCertificate {
  readonly id: string;
  readonly language: Language;
  readonly holder: string;
  readonly title: string;
  readonly issuer: string;
  readonly modules: readonly string[];
  readonly date: string;
  readonly url: string;
}

const [QR_SIZE, ROWS, ROW_HEIGHT] = [88, 17, 22];

const WORDS = {
  en: {
    heading: 'Certificate of Completion',
    awarded: 'This is to certify that',
    completed: 'has completed the learning path, and passed its timed final exam',
    covers: { one: 'It covers one module, named overleaf.', other: 'It covers # modules, named overleaf.' },
    date: 'Date of issue',
    number: 'Certificate number',
    verify: 'Scan to verify',
    modules: 'Modules covered',
  },
  ar: {
    heading: 'شهادة إتمام',
    awarded: 'تُمنح هذه الشهادة إلى',
    completed: 'بعد إتمام المسار التعليمي الآتي واجتياز امتحانه النهائي',
    covers: {
      one: 'تشمل وحدة واحدة، مذكورة في الصفحة التالية.',
      two: 'تشمل وحدتين، مذكورتين في الصفحة التالية.',
      few: 'تشمل # وحدات، مذكورة في الصفحة التالية.',
      other: 'تشمل # وحدة، مذكورة في الصفحة التالية.',
    },
    date: 'تاريخ الإصدار',
    number: 'رقم الشهادة',
    verify: 'امسح الرمز للتحقّق',
    modules: 'الوحدات المشمولة',
  },
} as const;

function drawFront(
  sheet: Sheet,
  { id, language, holder, title, issuer, modules, date, url }: PrintedCertificate,
): void {
  const [words, line, middle] = [WORDS[language], writer(sheet, language), sheet.width / 2];
  drawLetterhead(sheet, language, { issuer, holder, ...words });
  line(words.completed, 292, { size: 13, color: MUTED });
  line(title, 316, { size: 24, weight: 600 });
  line(plural(language, modules.length, words.covers), 360, { size: 11, color: MUTED });

  const direction = language === 'ar' ? 'rtl' : 'ltr';
  const [start, end] = language === 'ar' ? [middle + 100, middle - 320] : [middle - 320, middle + 100];
  const fact = (x: number, label: string, value: string, style: TextStyle): void => {
    sheet.text(value, { x, y: 448, width: 220 }, { size: 13, weight: 600, color: NIGHT, align: 'center', ...style });
    sheet.rect({ x: x + 25, y: 473, width: 170, height: 0.5 }, { fill: MUTED });
    sheet.text(label, { x, y: 478, width: 220 }, { size: 10, color: MUTED, align: 'center', direction });
  };
  fact(start, words.date, date, { direction });
  fact(end, words.number, id, { direction: 'ltr' });
  sheet.qr(url, { x: middle - QR_SIZE / 2, y: 414, size: QR_SIZE });
  line(words.verify, 506, { size: 9, color: MUTED });
  line(url, 522, { size: 9, color: MUTED, direction: 'ltr', link: url });
}

function drawModules(sheet: Sheet, { id, language, holder, title, modules }: PrintedCertificate): void {
  const [line, isArabic] = [writer(sheet, language), language === 'ar'];
  const columns = Math.min(3, Math.ceil(modules.length / ROWS));
  const rows = Math.min(ROWS, Math.ceil(modules.length / columns));
  const width = Math.min(280, (sheet.width - 2 * MARGIN) / columns);
  modules.forEach((name, index) => {
    const place = index % (rows * columns);
    if (place === 0) {
      sheet.addPage();
      drawFrame(sheet);
      line(WORDS[language].modules, 58, { size: 20, weight: 700, color: BRASS });
      line(title, 92, { size: 13, weight: 600 });
      line(holder, 520, { size: 9, color: MUTED, direction: undefined });
      line(id, 534, { size: 9, color: MUTED, direction: 'ltr' });
    }
    const column = Math.floor(place / rows);
    const x = (sheet.width - columns * width) / 2 + (isArabic ? columns - 1 - column : column) * width;
    const at = { x: x + 8, y: 132 + (place % rows) * ROW_HEIGHT, width: width - 16 };
    sheet.text(`${index + 1}. ${name}`, at, {
      size: 10.5,
      color: NIGHT,
      maxLines: 1,
      direction: isArabic ? 'rtl' : 'ltr',
    });
  });
}

export function drawCertificate(sheet: Sheet, certificate: PrintedCertificate): void {
  drawFront(sheet, certificate);
  drawModules(sheet, certificate);
}
