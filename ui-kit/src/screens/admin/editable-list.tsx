import { ArrowDownIcon, ArrowUpIcon, ChevronDownIcon, PlusIcon, Trash2Icon, type LucideIcon } from 'lucide-react';
import { useContext, useRef, useState, type ReactNode } from 'react';
import { FormValidationContext } from 'react-aria-components';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button/button.tsx';
import { IconButton } from '../../components/button/icon-button.tsx';
import { Row } from '../../components/layout/row.tsx';
import { MixedText } from '../../components/text/mixed-text.tsx';
import { Text } from '../../components/text/text.tsx';
import type { Binding } from './form-field.ts';
import styles from './editable-list.module.css';

export interface ListLook<Item> {
  readonly label: string;
  /** For a list that its card's heading names already. */
  readonly hideLabel?: boolean;
  readonly description?: string;
  readonly max?: number;
  readonly additions: readonly { readonly label: string; readonly blank: () => Item }[];
  readonly draw: (binding: Binding<Item>) => ReactNode;
  /** With it, each item folds into one line, and only open ones are drawn: a bank holds 500 questions. */
  readonly summary?: (item: Item) => { readonly id: string; readonly text: string; readonly icon?: LucideIcon };
}

/** Items that can be added, reordered and removed. One that the server finds fault with unfolds. */
export function EditableList<Item>(props: ListLook<Item> & Binding<readonly Item[]>): ReactNode {
  const {
    label,
    hideLabel,
    description,
    max = Infinity,
    additions,
    draw,
    summary,
    name,
    value: items = [],
    onChange,
  } = props;
  const { t } = useTranslation('admin');
  const list = useRef<HTMLFieldSetElement>(null);
  const errors = useContext(FormValidationContext);
  const idsOf = (some: readonly Item[]): string[] => some.flatMap((item) => summary?.(item).id ?? []);
  const [open, setOpen] = useState(() => idsOf(items.length === 1 ? items : []));
  const [seen, setSeen] = useState<typeof errors>();
  if (errors !== seen) {
    const paths = Object.keys(errors);
    setSeen(errors);
    setOpen([
      ...open,
      ...idsOf(items.filter((_, index) => paths.some((path) => path.startsWith(`${name}.${index}.`)))),
    ]);
  }

  const focusIn = (index: number, selector: string): void =>
    list.current?.querySelectorAll(':scope > [role=group]')[index]?.querySelector<HTMLElement>(selector)?.focus();

  function add(item: Item): void {
    flushSync(() => {
      onChange([...items, item]);
      setOpen([...open, ...idsOf([item])]);
    });
    focusIn(items.length, 'input[type=text], textarea');
  }
  function move(from: number, to: number): void {
    flushSync(() => onChange(items.with(from, items[to] as Item).with(to, items[from] as Item)));
    focusIn(to, `[data-move=${to < from ? 'up' : 'down'}]:enabled`);
    if (!list.current?.contains(document.activeElement)) focusIn(to, '[data-move]:enabled');
  }
  function remove(index: number): void {
    onChange(items.toSpliced(index, 1));
    list.current?.focus({ preventScroll: true });
  }

  return (
    <fieldset ref={list} name={name} tabIndex={-1} aria-label={hideLabel ? label : undefined} className={styles.list}>
      {!hideLabel && <legend>{label}</legend>}
      {description && (
        <Text size="sm" tone="muted">
          {description}
        </Text>
      )}
      {items.map((item, index) => {
        const line = summary?.(item);
        const isOpen = !line || open.includes(line.id);
        const Icon = line?.icon;
        const change = (changed: Item): void => onChange(items.with(index, changed));
        return (
          <div
            key={line?.id ?? index}
            role="group"
            aria-label={t('form.item', { label, number: index + 1 })}
            className={line ? styles.folded : styles.plain}
          >
            {line && (
              <button
                type="button"
                aria-expanded={isOpen}
                className={styles.fold}
                onClick={() => setOpen(isOpen ? open.filter((id) => id !== line.id) : [...open, line.id])}
              >
                <ChevronDownIcon size={18} />
                {Icon && <Icon size={16} />}
                <span>
                  {index + 1}. <MixedText>{line.text || t('form.untitled')}</MixedText>
                </span>
              </button>
            )}
            <div className={styles.moves}>
              <IconButton
                size="sm"
                data-move="up"
                icon={ArrowUpIcon}
                label={t('form.moveUp')}
                disabled={index === 0}
                onClick={() => move(index, index - 1)}
              />
              <IconButton
                size="sm"
                data-move="down"
                icon={ArrowDownIcon}
                label={t('form.moveDown')}
                disabled={index === items.length - 1}
                onClick={() => move(index, index + 1)}
              />
              <IconButton size="sm" icon={Trash2Icon} label={t('form.remove')} onClick={() => remove(index)} />
            </div>
            {isOpen && (
              <div className={styles.body}>{draw({ name: `${name}.${index}`, value: item, onChange: change })}</div>
            )}
          </div>
        );
      })}
      {errors[name] && (
        <Text role="alert" size="sm" tone="danger">
          {errors[name]}
        </Text>
      )}
      <Row gap={2}>
        {additions.map(({ label: text, blank }) => (
          <Button
            key={text}
            variant="secondary"
            size="sm"
            icon={PlusIcon}
            disabled={items.length >= max}
            onClick={() => add(blank())}
          >
            {text}
          </Button>
        ))}
      </Row>
    </fieldset>
  );
}
