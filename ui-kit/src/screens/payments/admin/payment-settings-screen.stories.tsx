import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../../model/remote.ts';
import { failedRemote, idleAction } from '../../../stories/actions.ts';
import { screenStories } from '../../../stories/screen-stories.tsx';
import { PaymentSettingsScreen } from './payment-settings-screen.tsx';

export default { title: 'Screens/Sales/Payment settings' } satisfies Meta;

const story = screenStories(PaymentSettingsScreen, () => ({
  settings: ready({
    thawani: {
      enabled: true,
      live: false,
      hasSecrets: true,
      publishableKey: 'example',
      webhookUrl: 'https://example.org/api/payments/webhooks/thawani',
    },
    stripe: {
      enabled: false,
      live: false,
      hasSecrets: false,
      webhookUrl: 'https://example.org/api/payments/webhooks/stripe',
    },
    bankTransfer: { enabled: false, bank: '', holder: '', account: '', note: { en: '', ar: '' } },
    invoicing: { vatRegistered: false, vatNumber: '', vatPercent: 5 },
    seller: { name: { en: 'Hisn', ar: 'حصن' }, address: { en: 'Muscat', ar: 'مسقط' } },
  }),
  save: idleAction(),
}));

export const Ready = story();
export const Loading = story({ settings: loading });
export const Failed = story({ settings: failedRemote() });
