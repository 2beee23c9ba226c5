import type { RefusalTable } from '../refusals/refusal-table.ts';

export const threatRefusals = {
  'vulnerability-not-found': {
    status: 404,
    en: 'This site holds no record of that vulnerability.',
    ar: 'لا يوجد في هذا الموقع سجلّ لهذه الثغرة.',
  },
  'watch-without-words': {
    status: 400,
    en: 'Type the name of a vendor or product.',
    ar: 'اكتب اسم شركة مصنّعة أو منتج.',
  },
  'too-many-watches': {
    status: 409,
    en: 'Your watch list is full. Its limit is {limit}.',
    ar: 'امتلأت قائمة المتابعة، وحدّها الأقصى {limit}.',
  },
  'feed-terms-not-accepted': {
    status: 400,
    en: 'Confirm that this source’s terms allow your use of it.',
    ar: 'أكّد أنّ شروط هذا المصدر تسمح باستخدامك له.',
  },
  'feed-not-json': {
    status: 400,
    en: 'This is not JSON. Give the feed’s .json or .json.gz file, and unpack a zip first.',
    ar: 'هذا ليس ملف JSON. اختر ملف الموجز بصيغة json أو json.gz، وفكّ ملف zip أولًا.',
  },
  'feed-cut-off': {
    status: 400,
    en: 'The file ends in the middle, at line {line}. Download it again.',
    ar: 'ينقطع الملف قبل نهايته، عند السطر {line}. نزّله من جديد.',
  },
  'feed-badly-packed': {
    status: 400,
    en: 'The gzip file is cut off or damaged. Download it again.',
    ar: 'ملف gzip ناقص أو تالف. نزّله من جديد.',
  },
  'feed-dates-unreadable': {
    status: 400,
    en: 'The records, from line {line} on, have no dates like 2026-01-31. Give the file as its source wrote it.',
    ar: 'ليس في السجلات، بدءًا من السطر {line}، تواريخ بصيغة ISO 8601. اختر الملف كما أصدره مصدره.',
  },
  'feed-damaged': {
    status: 400,
    en: 'The JSON is damaged near line {line}. Download the file again.',
    ar: 'نصّ JSON تالف قرب السطر {line}. نزّل الملف من جديد.',
  },
  'feed-of-other-kind': {
    status: 400,
    en: 'This is not a feed from {source}: it has no “vulnerabilities” list of {source} records.',
    ar: 'هذا ليس موجز {source}: لا توجد فيه قائمة vulnerabilities بسجلّات {source}.',
  },
  'feed-too-large': {
    status: 413,
    en: 'A feed may hold {records} records of {recordMb} MB each, and unpack to {unpackedMb} MB. Split this one.',
    ar: 'حدود الموجز: عدد السجلّات {records}، وحجم السجلّ {recordMb} ميغابايت، والحجم بعد فكّ الضغط {unpackedMb} ميغابايت. قسّم هذا الملف.',
  },
} as const satisfies RefusalTable;
