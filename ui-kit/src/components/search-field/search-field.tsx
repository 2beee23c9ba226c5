import { SearchIcon, XIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, Input as AriaInput, SearchField as AriaSearchField } from 'react-aria-components';
import { type FieldProps, fieldState } from '../field/field-props.ts';
import { FieldParts } from '../field/field.tsx';
import styles from '../field/field.module.css';

export interface SearchFieldProps extends FieldProps<string> {
  placeholder?: string;
  autoFocus?: boolean;
}

/** Its label is hidden, and doubles as the placeholder, unless told otherwise. */
export function SearchField(props: SearchFieldProps): ReactNode {
  const { label, hideLabel = true, placeholder = label, value, defaultValue, onChange, autoFocus } = props;
  return (
    <AriaSearchField {...fieldState(props)} {...{ value, defaultValue, onChange, autoFocus }}>
      <FieldParts {...props} hideLabel={hideLabel}>
        <div className={styles.control}>
          <SearchIcon size={18} />
          <AriaInput className={styles.input} placeholder={placeholder} />
          <AriaButton className={styles.adornment}>
            <XIcon size={16} />
          </AriaButton>
        </div>
      </FieldParts>
    </AriaSearchField>
  );
}
