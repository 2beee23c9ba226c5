import { TriangleAlertIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BankItem, CompetitionSettings } from '@hisn/application/contract/competition-hosting.ts';
import { COMPETITION_LIMITS, USUAL_BRACKETS, VALUE_CURVES } from '@hisn/domain';
import { Stack } from '../../components/layout/stack.tsx';
import { Select } from '../../components/select/select.tsx';
import type { Action } from '../../model/action.ts';
import type { Remote } from '../../model/remote.ts';
import { EditableList } from '../admin/editable-list.tsx';
import type { Binding, FormField, Values } from '../admin/form-field.ts';
import { FormFields } from '../admin/form-fields.tsx';
import { FormPage } from '../admin/form-page.tsx';
import { useBracketName } from './event-facts.tsx';
import { ExposedAlert } from './exposed-alert.tsx';
import { COMPETITIONS, eventHref } from './links.ts';

export type EventForm = Omit<CompetitionSettings, 'inviteCode' | 'exposed'>;
type Terms = EventForm['challenges'][number];

export interface EventSettingsModel {
  /** Null for a new competition. */
  readonly id: string | null;
  readonly form: Remote<EventForm>;
  readonly bank: readonly BankItem[];
  readonly save: Action<EventForm>;
}

const MOST = 1_000_000;

function ChallengesField({ bank, ...binding }: Binding<readonly Terms[]> & { bank: readonly BankItem[] }): ReactNode {
  const { t } = useTranslation('competitions');
  const { value: chosen, onChange } = binding;
  const itemOf = (id: string): BankItem | undefined => bank.find((item) => item.id === id);
  const number = (name: string, more?: Partial<FormField>): FormField =>
    ({
      kind: 'number',
      name,
      label: t(`form.${name}`),
      min: 0,
      max: MOST,
      narrow: true,
      required: true,
      ...more,
    }) as FormField;
  const when = ({ curve }: Terms): boolean => curve !== 'static';
  const fields: FormField[] = [
    number('points'),
    {
      kind: 'select',
      name: 'curve',
      label: t('form.curve'),
      narrow: true,
      options: VALUE_CURVES.map((value) => ({ value, label: t(`curve.${value}`) })),
    },
    number('decay', { when, description: t('form.decayHelp') }),
    number('minimum', { when }),
    number('maxAttempts', { min: 1, required: false, description: t('form.maxAttemptsHelp') }),
    { kind: 'moment', name: 'releaseAt', label: t('form.releaseAt'), description: t('form.releaseAtHelp') },
    { kind: 'switch', name: 'hidden', label: t('form.hidden') },
  ];
  function add(id: string): void {
    const { points, curve, decay, minimum, maxAttempts } = itemOf(id) as BankItem;
    onChange([...chosen, { id, points, curve, decay, minimum, maxAttempts, releaseAt: null, hidden: false }]);
  }
  return (
    <Stack gap={3}>
      <Select
        label={t('form.addChallenge')}
        options={bank
          .filter(({ id }) => !chosen.some((terms) => terms.id === id))
          .map(({ id, title, category, exposed }) => ({
            value: id,
            label: `${title} · ${category}`,
            icon: exposed ? TriangleAlertIcon : undefined,
          }))}
        value={null}
        onChange={add}
      />
      <ExposedAlert titles={chosen.flatMap(({ id }) => (itemOf(id)?.exposed && itemOf(id)?.title) || [])} />
      <EditableList<Terms>
        {...binding}
        hideLabel
        label={t('tab.board')}
        max={COMPETITION_LIMITS.challenges}
        additions={[]}
        summary={({ id, points }) => ({
          id,
          text: `${itemOf(id)?.title ?? id} · ${t('common:points', { count: points })}`,
        })}
        draw={(item) => <FormFields {...(item as unknown as Binding<Values>)} fields={fields} />}
      />
    </Stack>
  );
}

export function EventSettingsScreen({ model: { id, form, bank, save } }: { model: EventSettingsModel }): ReactNode {
  const { t } = useTranslation('competitions');
  const bracketName = useBracketName();
  const named = (name: string) => ({ name, label: t(`form.${name}`) });
  const brackets = [...new Set([...USUAL_BRACKETS, ...(form.state === 'ready' ? form.data.brackets : [])])];
  return (
    <FormPage
      title={t(id ? 'form.settings' : 'form.new')}
      breadcrumbs={[
        { href: COMPETITIONS, label: t('title') },
        ...(id ? [{ href: `${eventHref(id)}?tab=manage`, label: t('tab.manage') }] : []),
      ]}
      item={form}
      save={save}
      sections={[
        {
          fields: [
            { kind: 'localized', ...named('title'), required: true },
            { kind: 'localized', ...named('description'), rows: 4 },
            { kind: 'moment', ...named('startsAt'), required: true, narrow: true },
            { kind: 'moment', ...named('endsAt'), required: true, narrow: true },
            { kind: 'moment', ...named('freezesAt'), description: t('form.freezesAtHelp') },
          ],
        },
        {
          title: t('form.players'),
          fields: [
            { kind: 'switch', ...named('isPublic'), description: t('form.isPublicHelp') },
            {
              kind: 'number',
              ...named('teamSize'),
              description: t('form.teamSizeHelp'),
              min: 1,
              max: COMPETITION_LIMITS.teamSize,
              required: true,
              narrow: true,
            },
            { kind: 'number', ...named('firstBloodBonus'), min: 0, max: MOST, required: true, narrow: true },
            {
              kind: 'choices',
              ...named('brackets'),
              options: brackets.map((value) => ({ value, label: bracketName(value) })),
            },
            { kind: 'switch', ...named('replayable'), description: t('form.replayableHelp') },
          ],
        },
        {
          title: t('tab.board'),
          fields: [
            {
              kind: 'custom',
              name: 'challenges',
              label: t('tab.board'),
              draw: (binding: Binding<readonly Terms[]>) => <ChallengesField {...binding} bank={bank} />,
            },
          ],
        },
      ]}
    />
  );
}
