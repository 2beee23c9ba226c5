import { mapLanguages, type Day, type Localized, type PaidTier } from '@hisn/domain';
import type { Letter } from '../mail/ports.ts';
import { notificationKind } from '../notifications/notification-kind.ts';
import { writeMoment } from '../platform/write-moment.ts';

const PLANS: Readonly<Record<PaidTier, Localized>> = {
  premium: { en: 'Premium plan', ar: 'الباقة المميّزة' },
  business: { en: 'Business plan', ar: 'باقة الأعمال' },
};
const MANAGE = { label: { en: 'Your subscription', ar: 'اشتراكك' }, url: '/subscription' };

const dated = (day: Day): Localized => mapLanguages((language) => writeMoment(new Date(day), language, 'UTC'));

export const planEnding = notificationKind<{ tier: PaidTier; day: Day }>('plan-ending', ({ tier, day }) => ({
  type: 'warning',
  title: { en: `Your ${PLANS[tier].en} ends soon`, ar: `ينتهي اشتراكك في ${PLANS[tier].ar} قريبًا` },
  message: {
    en: `It ends on ${dated(day).en}. Renewing now adds to that date, so you lose no days.`,
    ar: `ينتهي في ${dated(day).ar}. إن جدّدته الآن أُضيفت المدّة إلى هذا التاريخ، فلا تخسر يومًا.`,
  },
  action: {
    label: { en: 'Renew', ar: 'تجديد الاشتراك' },
    url: tier === 'premium' ? '/checkout?plan=premium' : '/contact?topic=organisation',
  },
}));

export const planGranted = notificationKind<{ tier: PaidTier; day: Day }>('plan-granted', ({ tier, day }) => ({
  type: 'success',
  title: { en: `You have the ${PLANS[tier].en}`, ar: `حصلت على ${PLANS[tier].ar}` },
  message: { en: `It runs until ${dated(day).en}.`, ar: `يسري اشتراكك حتى ${dated(day).ar}.` },
  action: MANAGE,
}));

export const renewalFailed = notificationKind<object>('renewal-failed', () => ({
  type: 'warning',
  title: { en: 'Your renewal could not be charged', ar: 'تعذّر خصم مبلغ التجديد' },
  message: {
    en: 'To pay with another card, cancel the renewal and subscribe again. You keep every day that is paid for.',
    ar: 'للدفع ببطاقة أخرى، ألغِ التجديد ثم اشترك من جديد. تبقى لك كل الأيام التي دفعت ثمنها.',
  },
  action: MANAGE,
}));

export function seatLetter(organisation: string, url: string): Localized<Letter> {
  return {
    en: {
      subject: 'You are invited to a Business seat',
      paragraphs: [`${organisation} offers you a seat in its Business plan, which opens every module and challenge.`],
      action: { label: 'See the invitation', url },
      footnote: 'You will be asked to log in or sign up. If you do not know this organisation, ignore this mail.',
    },
    ar: {
      subject: 'دعوة إلى مقعد في باقة الأعمال',
      paragraphs: [`تعرض عليك «${organisation}» مقعدًا في باقة الأعمال، التي تتيح كل الوحدات والتحدّيات.`],
      action: { label: 'عرض الدعوة', url },
      footnote: 'سيُطلب منك تسجيل الدخول أو إنشاء حساب. إن كنت لا تعرف هذه الجهة فتجاهل الرسالة.',
    },
  };
}
