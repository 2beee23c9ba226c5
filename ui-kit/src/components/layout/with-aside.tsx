import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './layout.module.css';

export interface WithAsideProps {
  aside: ReactNode;

  sticky?: boolean;
  children: ReactNode;
}

/** Two columns, which become one where there is no room. */
export function WithAside({ aside, sticky, children }: WithAsideProps): ReactNode {
  return (
    <div className={styles.columns}>
      <div className={styles.main}>{children}</div>
      <div className={clsx(styles.aside, sticky && styles.sticky)}>{aside}</div>
    </div>
  );
}
