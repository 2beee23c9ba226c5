import { type ReactNode, useState } from 'react';
import type { Action } from '../../model/action.ts';
import { Button, type ButtonProps } from '../button/button.tsx';
import { ConfirmDialog } from './confirm-dialog.tsx';

export interface ConfirmButtonProps extends Pick<ButtonProps, 'variant' | 'size' | 'icon'> {
  label: string;
  /** Heads the question, and names the button to screen readers, where the label does not say enough. */
  title?: string;
  action: Action;
  /** What will happen. */
  children: ReactNode;
}

/** A button for something that is hard to take back, which therefore asks first. */
export function ConfirmButton({
  label,
  title,
  action,
  variant = 'secondary',
  children,
  ...look
}: ConfirmButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...look} variant={variant} aria-label={title} onClick={() => setAsking(true)}>
        {label}
      </Button>
      <ConfirmDialog
        danger
        open={asking}
        title={title ?? label}
        confirmLabel={label}
        action={action}
        onConfirm={() => action.run()}
        onClose={() => setAsking(false)}
      >
        {children}
      </ConfirmDialog>
    </>
  );
}
