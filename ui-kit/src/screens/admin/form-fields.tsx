import { memo, useCallback, useLayoutEffect, useRef, type ReactNode } from 'react';
import styles from './admin.module.css';
import { EditableList } from './editable-list.tsx';
import type { Binding, FormField, Values } from './form-field.ts';
import { SingleField } from './single-field.tsx';

function ListField({ field, binding }: { field: Extract<FormField, { kind: 'list' }>; binding: Binding }): ReactNode {
  const { label, description, addLabel, blank, fields } = field;
  return (
    <EditableList
      {...(binding as Binding<readonly Values[]>)}
      {...{ label, description }}
      additions={[{ label: addLabel, blank }]}
      draw={(item) => <FormFields {...item} fields={fields} />}
    />
  );
}

interface FieldProps extends Omit<Binding, 'onChange'> {
  field: FormField;
  onField: (key: string, value: unknown) => void;
}

/** A form whose descriptors keep their identity draws only the field that is being typed in. */
const Field = memo(function Field({ field, name, value, onField }: FieldProps): ReactNode {
  const binding: Binding = { name, value, onChange: (changed) => onField(field.name, changed) };
  return (
    <div className={field.narrow ? undefined : styles.wide} data-kind={field.kind}>
      {field.kind === 'list' ? (
        <ListField field={field} binding={binding} />
      ) : (
        <SingleField field={field} binding={binding} />
      )}
    </div>
  );
});

/** Draws described fields over an object of values. `name` is that object's path, or '' for the whole form. */
export function FormFields({
  fields,
  name,
  value,
  onChange,
}: Binding<Values> & { fields: readonly FormField[] }): ReactNode {
  const latest = useRef({ value, onChange });
  useLayoutEffect(() => void (latest.current = { value, onChange }));
  const onField = useCallback<FieldProps['onField']>(
    (key, changed) => latest.current.onChange({ ...latest.current.value, [key]: changed }),
    [],
  );
  return (
    <div className={styles.fields}>
      {fields
        .filter(({ when }) => when?.(value as never) ?? true)
        .map((field) => (
          <Field
            key={field.name}
            field={field}
            name={name ? `${name}.${field.name}` : field.name}
            value={value[field.name]}
            onField={onField}
          />
        ))}
    </div>
  );
}
