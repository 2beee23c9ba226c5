import type { CSSProperties, ReactNode } from 'react';
import type { Diagram, TreeNode } from '@hisn/domain';
import { MixedText } from '../text/mixed-text.tsx';
import { BoxWords } from './box-words.tsx';
import styles from './diagram.module.css';

/** In characters: two short lines, which is all the room that there is above a level arrow. */
const MAX_LEVEL_LABEL = 22;

export function Flow({ steps }: Extract<Diagram, { kind: 'flow' }>): ReactNode {
  const labels = steps.map(({ arrow }) => arrow).filter(Boolean);
  const fitsAcross = steps.length + labels.length / 2 <= 4.5 && labels.every(({ length }) => length <= MAX_LEVEL_LABEL);
  return (
    <ol className={styles.flow} data-across={fitsAcross || undefined}>
      {steps.map((step, index) => (
        <li key={index}>
          {index > 0 && <span className={styles.arrow}>{step.arrow && <MixedText>{step.arrow}</MixedText>}</span>}
          <div className={styles.box} data-marked={step.marked || undefined}>
            <BoxWords box={step} />
          </div>
        </li>
      ))}
    </ol>
  );
}

export function Layers({ layers }: Extract<Diagram, { kind: 'layers' }>): ReactNode {
  return (
    <ol className={styles.layers}>
      {layers.map((layer, index) => (
        <li key={index} style={{ '--depth': `${(100 * index) / Math.max(1, layers.length - 1)}%` } as CSSProperties}>
          {layer.boundary && (
            <p className={styles.boundary}>
              <MixedText>{layer.boundary}</MixedText>
            </p>
          )}
          <div className={styles.box} data-marked={layer.marked || undefined}>
            <BoxWords box={layer} />
          </div>
        </li>
      ))}
    </ol>
  );
}

export function Tree({ nodes }: { nodes: readonly TreeNode[] }): ReactNode {
  return (
    <ul className={styles.tree}>
      {nodes.map((node, index) => (
        <li key={index}>
          <div className={styles.box} data-marked={node.marked || undefined}>
            <BoxWords box={node} />
          </div>
          {node.children.length > 0 && <Tree nodes={node.children} />}
        </li>
      ))}
    </ul>
  );
}
