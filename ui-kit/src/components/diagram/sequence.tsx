import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Diagram } from '@hisn/domain';
import { MixedText } from '../text/mixed-text.tsx';
import { VisuallyHidden } from '../visually-hidden/visually-hidden.tsx';
import styles from './diagram.module.css';

/** Each actor has two columns of the grid, so that its lifeline is a grid line. */
export function Sequence({ actors, steps }: Extract<Diagram, { kind: 'sequence' }>): ReactNode {
  const { t } = useTranslation();
  return (
    <div
      className={styles.sequence}
      style={{ '--actors': actors.length, '--inner-columns': actors.length * 2 - 2 } as CSSProperties}
      data-several={actors.length > 1 || undefined}
    >
      <div className={styles.actors} aria-hidden>
        {actors.map((actor) => (
          <div key={actor} className={styles.box}>
            <MixedText>{actor}</MixedText>
          </div>
        ))}
      </div>
      <ol className={styles.messages}>
        {steps.map(({ from, to, text, dashed }, index) => {
          const isNote = from === to;
          const [first, last] = [Math.min(from, to) * 2 + 2, Math.max(from, to) * 2 + 2];
          return (
            <li
              key={index}
              className={isNote ? styles.note : styles.message}
              style={{ gridRow: index + 1, gridColumn: isNote ? `${first - 1} / span 2` : `${first} / ${last}` }}
              data-side={from === 0 ? 'start' : from === actors.length - 1 ? 'end' : undefined}
              data-back={to < from || undefined}
              data-dashed={dashed || undefined}
            >
              <VisuallyHidden>
                {isNote ? `${actors[from]}: ` : t('diagram.message', { from: actors[from], to: actors[to] })}
              </VisuallyHidden>
              <MixedText>{text}</MixedText>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
