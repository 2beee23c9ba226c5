import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmButton } from '../../components/dialog/confirm-button.tsx';
import type { Action } from '../../model/action.ts';

interface RemoveButtonProps<Input> {
  label: string;
  /** Names what goes, for the question and for screen readers. */
  subject: string;
  action: Action<Input>;
  input: Input;
}

export function RemoveButton<Input>({ label, subject, action, input }: RemoveButtonProps<Input>): ReactNode {
  const { t } = useTranslation('security');

  const title = t('remove.title', { action: label, subject });
  return (
    <ConfirmButton
      variant="ghost"
      size="sm"
      label={label}
      title={title}
      action={{ ...action, run: () => action.run(input) }}
    >
      {t('remove.body')}
    </ConfirmButton>
  );
}
