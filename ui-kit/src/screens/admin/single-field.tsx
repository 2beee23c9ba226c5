import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BAISA_IN_RIAL, LANGUAGES, type Localized } from '@hisn/domain';
import { CheckboxGroup } from '../../components/checkbox/checkbox-group.tsx';
import { DateField } from '../../components/date-field/date-field.tsx';
import { NumberField } from '../../components/number-field/number-field.tsx';
import { Select } from '../../components/select/select.tsx';
import { Switch } from '../../components/switch/switch.tsx';
import { TextArea } from '../../components/text-area/text-area.tsx';
import { TextField } from '../../components/text-field/text-field.tsx';
import styles from './admin.module.css';
import type { Binding, FormField } from './form-field.ts';
import { onWallClock } from './wall-clock.ts';

type Labelled = Pick<FormField, 'label' | 'description' | 'required' | 'disabled'>;

/** Either language is enough where the text is required: readers fall back to the one that was written. */
function LocalizedField({
  name,
  value,
  onChange,
  label,
  required,
  rows,
  ...rest
}: Binding<Localized> & Labelled & { rows?: number }): ReactNode {
  const { t } = useTranslation('admin');
  const Input = rows ? TextArea : TextField;
  return (
    <div className={styles.languages}>
      {LANGUAGES.map((language) => (
        <Input
          {...rest}
          {...(rows && { rows })}
          key={language}
          dir={language === 'ar' ? 'rtl' : 'ltr'}
          name={`${name}.${language}`}
          label={t(`form.in.${language}`, { label })}
          required={required && language === 'en' && !value.ar}
          value={value[language]}
          onChange={(text) => onChange({ ...value, [language]: text })}
        />
      ))}
    </div>
  );
}

/** Keeps what is being typed, which a trailing comma makes differ from the words that it stands for. */
function WordsField({ value, onChange, ...rest }: Binding<readonly string[]> & Labelled): ReactNode {
  const wordsOf = (text: string): string[] =>
    text
      .split(/[,،]/)
      .map((word) => word.trim())
      .filter(Boolean);
  const [typed, setTyped] = useState('');
  const type = (text: string): void => {
    setTyped(text);
    onChange(wordsOf(text));
  };
  return (
    <TextField {...rest} value={wordsOf(typed).join() === value.join() ? typed : value.join(', ')} onChange={type} />
  );
}

export function SingleField({
  field,
  binding,
}: {
  field: Exclude<FormField, { kind: 'list' }>;
  binding: Binding;
}): ReactNode {
  const { label, description, required, disabled } = field;
  const bound = <Value,>(blank: Value): Binding<Value> & Labelled => ({
    ...binding,
    value: (binding.value ?? blank) as Value,
    label,
    description,
    required,
    disabled,
  });

  switch (field.kind) {
    case 'text':
      return field.rows ? (
        <TextArea {...bound('')} rows={field.rows} mono={field.mono} />
      ) : (
        <TextField
          {...bound('')}
          type={field.type}
          mono={field.mono}
          // Browsers ignore "off" on a password field, and would fill it with the admin's own.
          autoComplete={field.type === 'password' ? 'new-password' : 'off'}
        />
      );
    case 'localized':
      return <LocalizedField {...bound<Localized>({ en: '', ar: '' })} rows={field.rows} />;
    case 'number':
      return <NumberField {...bound<number | null>(null)} min={field.min} max={field.max} />;
    case 'price': {
      const { value, onChange, ...rest } = bound<number | null>(null);
      return (
        <NumberField
          {...rest}
          min={0}
          step={1 / BAISA_IN_RIAL}
          value={value && value / BAISA_IN_RIAL}
          onChange={(rials) => onChange(rials && Math.round(rials * BAISA_IN_RIAL))}
        />
      );
    }
    case 'switch': {
      const { value, required: _required, ...rest } = bound(false);
      return <Switch {...rest} checked={value} />;
    }
    case 'select':
      return <Select {...bound<string | null>(null)} options={field.options} />;
    case 'choices':
      return <CheckboxGroup {...bound<readonly string[]>([])} options={field.options} orientation="horizontal" />;
    case 'words':
      return <WordsField {...bound<readonly string[]>([])} />;
    case 'day':
      return <DateField {...bound<string | null>(null)} />;
    case 'moment': {
      const { value, onChange, ...rest } = bound<string | null>(null);
      return (
        <DateField
          {...rest}
          withTime
          value={value && onWallClock(value)}
          onChange={(time) => onChange(time && new Date(time).toISOString())}
        />
      );
    }
    case 'custom':
      return field.draw(binding as never);
  }
}
