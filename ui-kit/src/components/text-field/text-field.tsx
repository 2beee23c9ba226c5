import { clsx } from 'clsx';
import { EyeIcon, EyeOffIcon, type LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Input as AriaInput, TextField as AriaTextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { type FieldProps, fieldState } from '../field/field-props.ts';
import { FieldParts } from '../field/field.tsx';
import styles from '../field/field.module.css';

export interface TextFieldProps extends FieldProps<string> {
  type?: 'text' | 'email' | 'password' | 'url' | 'tel';
  placeholder?: string;
  icon?: LucideIcon;
  /** Left to right in either language. Every type but `text` already is. */
  ltr?: boolean;
  /** For text in a known language, which may not be the page's. */
  dir?: 'ltr' | 'rtl';
  /** Monospace and left to right, for flags and commands. */
  mono?: boolean;
  autoComplete?: string;
  autoFocus?: boolean;
  inputMode?: 'numeric' | 'decimal';
  readOnly?: boolean;
  minLength?: number;
  maxLength?: number;
}

export function TextField(props: TextFieldProps): ReactNode {
  const {
    type = 'text',
    icon: Icon,
    mono,
    value,
    defaultValue,
    onChange,

    autoComplete,
    autoFocus,
    inputMode,
    minLength,
    maxLength,
  } = props;
  const { t } = useTranslation();
  const [revealed, setRevealed] = useState(false);
  const ltr = props.ltr || mono || type !== 'text';
  return (
    <AriaTextField
      {...fieldState(props)}
      {...{ value, defaultValue, onChange, autoComplete, autoFocus, inputMode, minLength, maxLength }}
      type={revealed ? 'text' : type}
      isReadOnly={props.readOnly}
    >
      <FieldParts {...props}>
        <div className={styles.control}>
          {Icon && <Icon size={18} />}
          <AriaInput
            className={clsx(styles.input, mono && styles.mono)}
            placeholder={props.placeholder}
            dir={props.dir}
            {...(ltr && { dir: 'ltr', spellCheck: false, autoCapitalize: 'none' })}
          />
          {type === 'password' && (
            <button
              type="button"
              className={styles.adornment}
              aria-label={revealed ? t('field.hide') : t('field.reveal')}
              onClick={() => setRevealed(!revealed)}
            >
              {revealed ? <EyeOffIcon size={18} /> : <EyeIcon size={18} />}
            </button>
          )}
        </div>
      </FieldParts>
    </AriaTextField>
  );
}
