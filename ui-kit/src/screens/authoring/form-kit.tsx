import type { ReactNode } from 'react';
import type { Choices } from '@hisn/application/contract/authoring.ts';
import { SKILL_IDS, SKILLS, type Localized } from '@hisn/domain';
import type { Option } from '../../components/field/field-props.ts';
import { Select } from '../../components/select/select.tsx';
import { EditableList, type ListLook } from '../admin/editable-list.tsx';
import type { Binding, FormField, Values } from '../admin/form-field.ts';
import { FormFields } from '../admin/form-fields.tsx';
import { SingleField } from '../admin/single-field.tsx';
import { NO_TEXT } from './blanks.ts';
import type { EditorModel } from './editor-model.ts';
import { MarkdownField } from './markdown-field.tsx';
import { PickedList } from './picked-list.tsx';

type Extra = Partial<Pick<FormField, 'label' | 'description' | 'required' | 'narrow' | 'when'>>;
type Look<Item> = Omit<ListLook<Item>, 'label'> & Extra;

/** Describes the editors' fields. Each takes its label from its name, under `field` in the wording. */
export class FormKit {
  constructor(
    readonly t: (key: string, values?: Record<string, unknown>) => string,
    readonly localized: (text: Localized) => string,
    readonly model: Pick<EditorModel, 'own' | 'choices' | 'uploads' | 'stored'>,
  ) {}

  named(name: string, extra: Extra = {}): Extra & { name: string; label: string } {
    return { name, ...extra, label: extra.label ?? this.t(`field.${name}`) };
  }

  text(name: string, extra: Extra & { rows?: number } = {}): FormField {
    return { kind: 'localized', ...this.named(name, extra) };
  }

  number(name: string, max: number, extra: Extra & { min?: number } = {}): FormField {
    return { kind: 'number', min: 0, max, narrow: true, ...this.named(name, extra) };
  }

  /** One of `values`, each worded under `prefix`. */
  oneOf(name: string, values: readonly string[], prefix: string, extra?: Extra): FormField {
    const options = values.map((value) => ({ value, label: this.t(`${prefix}.${value}`) }));
    return { kind: 'select', options, narrow: true, ...this.named(name, extra) };
  }

  custom<Value>(name: string, draw: (binding: Binding<Value>) => ReactNode, extra?: Extra): FormField {
    return { kind: 'custom', draw, ...this.named(name, extra) };
  }

  markdown(name: string, rows: number, extra?: Extra): FormField {
    const { label, description } = this.named(name, extra);
    const look = { label, description, rows, upload: this.model.uploads.image };
    return this.custom<Localized>(name, (binding) => <MarkdownField {...binding} {...look} />, extra);
  }

  options(kind: keyof Choices): Option[] {
    return this.model.choices[kind].map(({ id, title }) => ({ value: id, label: title }));
  }

  /** The id of another item. Unless it is required, it may be null. */
  reference(name: string, kind: keyof Choices, extra?: Extra): FormField {
    const { label, description, required } = this.named(name, extra);
    const draw = ({ value, onChange, ...binding }: Binding<string | null>): ReactNode => {
      const known = this.options(kind);
      const gone = value && !known.some((option) => option.value === value) ? [{ value, label: value }] : [];
      return (
        <Select
          {...{ ...binding, label, description, required }}
          options={[...(required ? [] : [{ value: '', label: this.t('none') }]), ...gone, ...known]}
          value={value || (required ? null : '')}
          onChange={(id) => onChange(id || null)}
        />
      );
    };
    return this.custom(name, draw, { narrow: true, ...extra });
  }

  picks(name: string, options: readonly Option[], extra?: Extra): FormField {
    const { label, description } = this.named(name, extra);
    const look = { label, description, options };
    return this.custom<readonly string[]>(name, (binding) => <PickedList {...binding} {...look} />, extra);
  }

  prerequisites(kind: 'modules' | 'challenges'): FormField {
    const others = this.options(kind).filter(({ value }) => value !== this.model.stored?.id);
    return this.picks('prerequisites', others, { description: this.t(`help.prerequisites.${kind}`) });
  }

  skills(extra?: Extra): FormField {
    const options = SKILL_IDS.map((value) => ({ value, label: this.localized(SKILLS[value]) }));
    return this.picks('skills', options, extra);
  }

  list<Item>(name: string, { when, ...look }: Look<Item>): FormField {
    const { label } = this.named(name, look);
    const draw = (binding: Binding<readonly Item[]>): ReactNode => (
      <EditableList {...binding} {...look} label={label} />
    );
    return this.custom(name, draw, { label, when });
  }

  /** A list of short texts, each in both languages. */
  lines(name: string, noun: string, max: number, extra?: Extra): FormField {
    const field = { kind: 'localized', rows: 1, ...this.named(noun, { required: true }) } as const;
    return this.list<Localized>(name, {
      ...extra,
      max,
      additions: [{ label: this.t(`add.${noun}`), blank: () => NO_TEXT }],
      draw: (binding) => <SingleField field={field} binding={binding as Binding} />,
    });
  }

  /** Draws `fields` over one item of a list. */
  over<Item>(fields: readonly FormField[]): (binding: Binding<Item>) => ReactNode {
    return (binding) => <FormFields {...(binding as unknown as Binding<Values>)} fields={fields} />;
  }
}
