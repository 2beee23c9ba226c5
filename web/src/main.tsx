import 'reflect-metadata/lite';
import '@hisn/ui-kit/tokens/global.css';
import { createRoot } from 'react-dom/client';
import { createI18n } from '@hisn/ui-kit/i18n/create-i18n.ts';
import { Session } from './accounts/session.ts';
import { App } from './app/app.tsx';
import { readBoot } from './app/boot.ts';
import { createContainer } from './app/container.ts';
import { LanguageStore } from './language/language-store.ts';
import { loadFirstPage } from './routing/app-routes.tsx';
import { ClientLogs } from './monitoring/client-logs.ts';

const container = createContainer();
const language = container.get(LanguageStore);

// Asking for it starts its request, which then runs beside those for the wording and the page.
container.get(Session);

const logs = container.get(ClientLogs);
logs.start();

void createI18n(language.current).then(async (i18n) => {
  language.follow(i18n);
  // What fails here is asked for again while drawing, where an error boundary can say so.
  await Promise.allSettled([i18n.loadNamespaces(readBoot().namespaces), loadFirstPage(window.location.pathname)]);
  createRoot(document.getElementById('root') as HTMLElement, {
    onCaughtError(error, { componentStack }) {
      // eslint-disable-next-line no-console -- What React does when it is given no handler.
      console.error(error);
      logs.crashed(error, componentStack);
    },
    onRecoverableError: (error, { componentStack }) => logs.note('react_warning', error, componentStack),
  }).render(<App container={container} i18n={i18n} />);
});
