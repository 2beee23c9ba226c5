import { DownloadIcon, MegaphoneIcon, SettingsIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Control } from '@hisn/application/contract/competition-hosting.ts';
import { untranslated } from '@hisn/domain';
import { ButtonLink } from '../../components/button/button-link.tsx';
import { Button } from '../../components/button/button.tsx';
import { Card } from '../../components/card/card.tsx';
import { CodeBlock } from '../../components/code-block/code-block.tsx';
import { ConfirmDialog } from '../../components/dialog/confirm-dialog.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { Section } from '../../components/section/section.tsx';
import { toasts } from '../../components/toast/toast-queue.ts';
import { FormDialog } from '../admin/form-dialog.tsx';
import type { LiveEvent, ManageModel } from './event-model.ts';
import { ExposedAlert } from './exposed-alert.tsx';
import { eventHref } from './links.ts';

const BY_PHASE: Record<LiveEvent['phase'], Control[]> = {
  upcoming: ['start'],
  running: ['pause', 'end'],
  paused: ['resume', 'end'],
  ended: ['release'],
};

export function Manage({ event, origin, model }: { event: LiveEvent; origin: string; model: ManageModel }): ReactNode {
  const { t } = useTranslation('competitions');
  const [asked, setAsked] = useState<Control | 'announce' | 'delete' | null>(null);
  const { id, phase, frozen, isPublic } = event;
  const { settings, control, announce, remove } = model;
  const close = (): void => setAsked(null);
  const button = (action: Control | 'delete', variant: 'secondary' | 'danger' | 'ghost' = 'secondary'): ReactNode => (
    <Button key={action} variant={variant} onClick={() => setAsked(action)}>
      {t(`control.${action}.action`)}
    </Button>
  );
  async function confirm(action: Control | 'delete'): Promise<boolean> {
    const isDone = await (action === 'delete' ? remove.run() : control.run(action));
    if (isDone) toasts.success(t('manage.done'));
    return isDone;
  }

  return (
    <RemoteView remote={settings}>
      {({ inviteCode, exposed }) => (
        <Stack gap={4}>
          <ExposedAlert titles={exposed} />
          <Card>
            <Section title={t('manage.run')}>
              <Row>
                <Button icon={MegaphoneIcon} onClick={() => setAsked('announce')}>
                  {t('manage.announce')}
                </Button>
                {[...(frozen ? (['unfreeze'] as const) : []), ...BY_PHASE[phase]].map((action) => button(action))}
                <ButtonLink variant="secondary" icon={SettingsIcon} href={`${eventHref(id)}/settings`}>
                  {t('form.settings')}
                </ButtonLink>
              </Row>
            </Section>
          </Card>
          <Card>
            <Section title={t('manage.invite')} lead={t(isPublic ? 'manage.publicLead' : 'manage.inviteLead')}>
              <CodeBlock wrap code={`${origin}${eventHref(id)}${isPublic ? '' : `?code=${inviteCode}`}`} />
              {!isPublic && <div>{button('new-invitation', 'ghost')}</div>}
            </Section>
          </Card>
          <Card>
            <Section title={t('manage.results')} lead={t('manage.resultsLead')}>
              <Row>
                <ButtonLink download variant="secondary" icon={DownloadIcon} href={`/api/competitions/${id}/results`}>
                  {t('manage.csv')}
                </ButtonLink>
                <ButtonLink variant="secondary" href={`/api/competitions/${id}/ctftime`}>
                  {t('manage.ctftime')}
                </ButtonLink>
              </Row>
            </Section>
          </Card>
          <div>{button('delete', 'danger')}</div>
          {asked === 'announce' && (
            <FormDialog
              size="lg"
              title={t('manage.announce')}
              submitLabel={t('manage.send')}
              initial={{ text: untranslated('') }}
              fields={[{ kind: 'localized', name: 'text', label: t('manage.text'), rows: 4, required: true }]}
              save={announce}
              onClose={close}
            />
          )}
          {asked && asked !== 'announce' && (
            <ConfirmDialog
              open
              danger={asked === 'delete' || asked === 'end'}
              title={t(`control.${asked}.action`)}
              confirmLabel={t(`control.${asked}.action`)}
              action={asked === 'delete' ? remove : control}
              onConfirm={() => confirm(asked)}
              onClose={close}
            >
              {t(`control.${asked}.effect`)}
            </ConfirmDialog>
          )}
        </Stack>
      )}
    </RemoteView>
  );
}
