import type { LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ProblemAlert } from '../../components/alert/problem-alert.tsx';
import { ConfirmDialog } from '../../components/dialog/confirm-dialog.tsx';
import { toasts } from '../../components/toast/toast-queue.ts';
import type { Action } from '../../model/action.ts';

/** Something to do with a row. It has one of `action`, `href` and `onChoose`. */
export interface RowAction<Row> {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly danger?: boolean;
  /** Whether it applies to this row. */
  readonly when?: (row: Row) => boolean;
  readonly action?: Action<readonly Row[]>;
  /** What to ask before `action` runs. */
  readonly confirm?: string;
  readonly href?: (row: Row) => string;
  /** For the screen to open a dialog of its own. */
  readonly onChoose?: (rows: readonly Row[]) => void;
  /** Also offered for several selected rows. */
  readonly bulk?: boolean;
  /** Shown as a button in the row, not in its menu. */
  readonly prominent?: boolean;
}

interface RowActions<Row> {
  start(chosen: RowAction<Row>, rows: readonly Row[]): void;
  /** The question being asked, or what went wrong. */
  readonly feedback: ReactNode;
}

export function useRowActions<Row>(actions: readonly RowAction<Row>[], onDone: () => void): RowActions<Row> {
  const { t } = useTranslation('admin');
  const [last, setLast] = useState<{ label: string; rows: readonly Row[] } | null>(null);
  const current = actions.find(({ label }) => label === last?.label);

  async function run({ action, confirm }: RowAction<Row>, rows: readonly Row[]): Promise<boolean> {
    if (!action || action.pending) return false;
    // A large download takes minutes, and only a confirmation has a button of its own to spin.
    const id = confirm ? undefined : toasts.show(t('list.working'), { kind: 'loading' });
    const succeeded = await action.run(rows);
    if (succeeded) {
      toasts.success(t('list.done'), { id });
      onDone();
    } else if (id) toasts.dismiss(id);
    return succeeded;
  }

  function start(chosen: RowAction<Row>, given: readonly Row[]): void {
    const rows = given.filter((row) => chosen.when?.(row) ?? true);
    if (chosen.onChoose) return chosen.onChoose(rows);
    setLast({ label: chosen.label, rows });
    if (!chosen.confirm) void run(chosen, rows);
  }

  if (!current?.confirm || !last) return { start, feedback: <ProblemAlert problem={current?.action?.problem} /> };
  const feedback = (
    <ConfirmDialog
      open
      title={
        last.rows.length > 1 ? t('list.forSeveral', { action: current.label, count: last.rows.length }) : current.label
      }
      confirmLabel={current.label}
      danger={current.danger}
      action={current.action}
      onConfirm={() => run(current, last.rows)}
      onClose={() => setLast(null)}
    >
      {current.confirm}
    </ConfirmDialog>
  );
  return { start, feedback };
}
