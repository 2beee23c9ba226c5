import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Reply, Sent } from '@hisn/application/contract/endpoints.ts';
import { DEFAULT_VISIBILITY, PROFILE_LINKS } from '@hisn/domain';
import { Button } from '../../components/button/button.tsx';
import type { FormValues } from '../../components/form/form-values.ts';
import { Form } from '../../components/form/form.tsx';
import { SubmitButton } from '../../components/form/submit-button.tsx';
import { Grid } from '../../components/layout/grid.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Select } from '../../components/select/select.tsx';
import { Switch } from '../../components/switch/switch.tsx';
import { TextArea } from '../../components/text-area/text-area.tsx';
import { TextField } from '../../components/text-field/text-field.tsx';
import { Heading } from '../../components/text/heading.tsx';
import { toasts } from '../../components/toast/toast-queue.ts';
import { useLanguage } from '../../i18n/use-language.ts';
import type { Action } from '../../model/action.ts';
import { countryOptions } from './countries.ts';

export type OwnProfile = Reply<'GET /api/profile'>;
export type ProfileChanges = Sent<'PATCH /api/profile'>;

const SWITCHES = Object.keys(DEFAULT_VISIBILITY) as (keyof typeof DEFAULT_VISIBILITY)[];

/** A select that its form reads by name cannot have '' as a value. */
const NO_COUNTRY = '-';

function readChanges({ text, checked }: FormValues): ProfileChanges {
  return {
    fullName: text('fullName'),
    username: text('username'),
    bio: text('bio'),
    phone: text('phone'),
    location: text('location'),
    country: text('country').replace(NO_COUNTRY, ''),
    links: Object.fromEntries(PROFILE_LINKS.map((name) => [name, text(`links.${name}`)])),
    visibility: checked('public') ? 'public' : 'private',
    ...Object.fromEntries(SWITCHES.map((name) => [name, checked(name)])),
  };
}

export function DetailsForm({
  profile,
  save,
  onClose,
}: {
  profile: OwnProfile;
  save: Action<ProfileChanges>;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('profile');
  const { language } = useLanguage();
  const countries = useMemo(() => countryOptions(language), [language]);
  const saved = (): void => {
    toasts.success(t('details.saved'));
    onClose();
  };

  return (
    <Form action={save} input={readChanges} errorMessage={t('details.failed')} onDone={saved}>
      <Grid min={16} fit>
        <TextField
          name="fullName"
          label={t('field.fullName')}
          defaultValue={profile.fullName}
          autoComplete="name"
          autoFocus
        />
        <TextField name="username" label={t('field.username')} defaultValue={profile.username} required />
      </Grid>
      <TextArea name="bio" label={t('field.bio')} defaultValue={profile.bio} rows={3} maxLength={1000} />
      <Grid min={14} fit>
        <TextField name="phone" type="tel" label={t('field.phone')} defaultValue={profile.phone} autoComplete="tel" />
        <TextField
          name="location"
          label={t('field.location')}
          defaultValue={profile.location}
          autoComplete="address-level2"
        />
        <Select
          name="country"
          label={t('field.country')}
          defaultValue={profile.country || NO_COUNTRY}
          options={[{ value: NO_COUNTRY, label: t('details.notGiven') }, ...countries]}
        />
      </Grid>
      <Heading level={3}>{t('details.links')}</Heading>
      <Grid min={16}>
        {PROFILE_LINKS.map((name) => (
          <TextField
            key={name}
            name={`links.${name}`}
            label={t(`link.${name}`)}
            defaultValue={profile.links[name]}
            ltr
          />
        ))}
      </Grid>
      <Heading level={3}>{t('details.visibility')}</Heading>
      <Switch
        name="public"
        label={t('field.public')}
        description={t('field.publicAdvice')}
        defaultChecked={profile.visibility === 'public'}
      />
      {SWITCHES.map((name) => (
        <Switch key={name} name={name} label={t(`field.${name}`)} defaultChecked={profile[name]} />
      ))}
      <Row justify="end">
        <Button variant="ghost" onClick={() => onClose()}>
          {t('common:action.cancel')}
        </Button>
        <SubmitButton>{t('common:action.save')}</SubmitButton>
      </Row>
    </Form>
  );
}
