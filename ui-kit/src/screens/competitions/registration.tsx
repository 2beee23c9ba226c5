import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { COMPETITION_LIMITS } from '@hisn/domain';
import { Card } from '../../components/card/card.tsx';
import { Form } from '../../components/form/form.tsx';
import { SubmitButton } from '../../components/form/submit-button.tsx';
import { Section } from '../../components/section/section.tsx';
import { Select } from '../../components/select/select.tsx';
import { TextField } from '../../components/text-field/text-field.tsx';
import { useBracketName } from './event-facts.tsx';
import type { EventModel, LiveEvent } from './event-model.ts';

type Props = { event: LiveEvent; model: EventModel };

export function Registration({ event: { teamSize, brackets }, model: { team } }: Props): ReactNode {
  const { t } = useTranslation('competitions');
  const bracketName = useBracketName();
  const isSolo = teamSize === 1;
  const create = (
    <Card key="create" variant="featured">
      <Section title={t(isSolo ? 'team.register' : 'team.create')}>
        <Form
          action={team.register}
          input={(values) => ({ name: values.optional('name'), bracket: values.optional('bracket') })}
        >
          <TextField
            name="name"
            label={t(isSolo ? 'team.ownName' : 'team.name')}
            description={isSolo ? t('team.ownNameHelp') : undefined}
            required={!isSolo}
            maxLength={COMPETITION_LIMITS.name}
            autoComplete="off"
          />
          {brackets.length > 0 && (
            <Select
              required
              name="bracket"
              label={t('bracket')}
              options={brackets.map((value) => ({ value, label: bracketName(value) }))}
            />
          )}
          <SubmitButton>{t(isSolo ? 'team.register' : 'team.create')}</SubmitButton>
        </Form>
      </Section>
    </Card>
  );
  const join = !isSolo && (
    <Card key="join">
      <Section title={t('team.join')}>
        <Form action={team.join} input={(values) => values.text('code')}>
          <TextField
            mono
            required
            name="code"
            label={t('team.code')}
            description={t('team.codeHelp')}
            defaultValue={team.code}
            autoComplete="off"
          />
          <SubmitButton variant={team.code ? 'primary' : 'secondary'}>{t('team.join')}</SubmitButton>
        </Form>
      </Section>
    </Card>
  );
  return team.code ? [join, create] : [create, join];
}
