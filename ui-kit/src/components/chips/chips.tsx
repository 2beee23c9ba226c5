import type { ReactNode } from 'react';
import { ToggleButton as AriaToggleButton, ToggleButtonGroup as AriaToggleButtonGroup } from 'react-aria-components';
import { useFormat } from '../../i18n/use-format.ts';
import type { Option } from '../field/field-props.ts';
import { keyOf, valueOf } from '../field/option-key.ts';
import styles from './chips.module.css';

export interface ChipsProps<Value extends string> {
  label: string;
  options: readonly (Option<Value> & { readonly count?: number })[];
  value: Value;
  onChange: (value: Value) => void;
  /** `segmented` joins a few options into one control. */
  variant?: 'chips' | 'segmented';
}

/** Picks one of a few filters or views. */
export function Chips<Value extends string>({
  label,
  options,
  value,
  onChange,
  variant = 'chips',
}: ChipsProps<Value>): ReactNode {
  const format = useFormat();
  return (
    <AriaToggleButtonGroup
      aria-label={label}
      className={styles[variant]}
      disallowEmptySelection
      selectedKeys={[keyOf(value)]}
      onSelectionChange={(keys) => onChange(valueOf([...keys][0]) as Value)}
    >
      {options.map(({ value: id, label: text, icon: Icon, count, disabled }) => (
        <AriaToggleButton key={id} id={keyOf(id)} isDisabled={disabled} className={styles.chip}>
          {Icon && <Icon size={16} />}
          {text}
          {count !== undefined && <span className={styles.count}>{format.number(count)}</span>}
        </AriaToggleButton>
      ))}
    </AriaToggleButtonGroup>
  );
}
