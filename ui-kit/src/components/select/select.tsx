import { clsx } from 'clsx';
import { ChevronDownIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Button as AriaButton,
  ListBox as AriaListBox,
  ListBoxItem as AriaListBoxItem,
  Popover as AriaPopover,
  Select as AriaSelect,
  SelectValue as AriaSelectValue,
} from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { type FieldProps, type Option, fieldState } from '../field/field-props.ts';
import { FieldParts } from '../field/field.tsx';
import field from '../field/field.module.css';
import { keyOf, valueOf } from '../field/option-key.ts';
import popover from '../popover/popover.module.css';
import styles from './select.module.css';

export interface SelectProps<Value extends string> extends FieldProps<Value | null, Value> {
  options: readonly Option<Value>[];
  placeholder?: string;
}

export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { options, value, defaultValue, onChange, placeholder } = props;
  const { t } = useTranslation();
  return (
    <AriaSelect
      {...fieldState(props)}
      value={value === '' && options.some((option) => option.value === '') ? keyOf(value) : value}
      defaultValue={defaultValue}
      onChange={(key) => key !== null && onChange?.(valueOf(key) as Value)}
      placeholder={placeholder ?? t('field.choose')}
    >
      <FieldParts {...props}>
        <AriaButton className={clsx(field.control, styles.trigger)}>
          <AriaSelectValue className={styles.value}>
            {({ selectedText, defaultChildren }) => selectedText || defaultChildren}
          </AriaSelectValue>
          <ChevronDownIcon size={18} />
        </AriaButton>
      </FieldParts>
      <AriaPopover className={popover.popover}>
        <AriaListBox className={popover.list}>
          {options.map(({ value: id, label, icon: Icon, disabled }) => (
            <AriaListBoxItem key={id} id={keyOf(id)} textValue={label} isDisabled={disabled} className={popover.item}>
              {Icon && <Icon size={16} />}
              {label}
            </AriaListBoxItem>
          ))}
        </AriaListBox>
      </AriaPopover>
    </AriaSelect>
  );
}
