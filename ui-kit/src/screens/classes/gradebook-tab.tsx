import { LifeBuoyIcon, TableIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GradeCell, Gradebook } from '@hisn/application/contract/gradebook.ts';
import { matchesSearch } from '@hisn/domain';
import { ButtonLink } from '../../components/button/button-link.tsx';
import { Button } from '../../components/button/button.tsx';
import { Checkbox } from '../../components/checkbox/checkbox.tsx';
import { Chips } from '../../components/chips/chips.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { Pagination } from '../../components/pagination/pagination.tsx';
import { usePaged } from '../../components/pagination/use-paged.ts';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { SearchField } from '../../components/search-field/search-field.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import { Table, type Column, type Sort } from '../../components/table/table.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import { ExportLink } from '../admin/export-link.tsx';
import { Person } from '../admin/person.tsx';
import { CellDialog, type Place } from './cell-dialog.tsx';
import type { ClassTab, GradebookModel } from './class-model.ts';
import styles from './classes.module.css';
import { CellButton, FIGURES, Legend, type Figure } from './grade-cell.tsx';

type Learner = Gradebook['learners'][number];

const isStuck = ({ cells }: Learner): boolean => cells.some(({ stuck }) => stuck);

function Book({ book: { assignments, learners }, model }: { book: Gradebook; model: GradebookModel }): ReactNode {
  const [{ t }, format] = [useTranslation('teaching'), useFormat()];
  const [view, setView] = useState({ search: '', who: 'all' });
  const [figure, setFigure] = useState<Figure>('score');
  const [sort, setSort] = useState<Sort>({ column: 'learner', direction: 'ascending' });
  const [detail, setDetail] = useState(false);
  const [opened, setOpened] = useState<Place>();

  const matching = learners
    .filter(
      (each) =>
        (view.who === 'all' || isStuck(each)) &&
        matchesSearch(view.search, [each.fullName, each.email, each.group ?? '']),
    )
    .sort((a, b) => (sort.column === 'total' ? (a.total ?? 0) - (b.total ?? 0) : 0));
  if (sort.direction === 'descending') matching.reverse();
  const page = usePaged(matching);
  const narrow = (changes: Partial<typeof view>): void => {
    setView({ ...view, ...changes });
    page.paging.onChange(0);
  };

  const columns: Column<Learner>[] = [
    { id: 'learner', header: t('learner'), sortable: true, cell: (learner) => <Person person={learner} /> },
    {
      id: 'total',
      header: t('total'),
      sortable: true,
      align: 'center',
      cell: ({ total }) => <strong>{total === null ? '—' : format.number(total)}</strong>,
    },
    ...assignments.map((assignment, index): Column<Learner> => ({
      id: assignment.id,
      header: assignment.title ?? t('classes:deletedItem'),
      align: 'center',
      cell(learner) {
        const cell = learner.cells[index] as GradeCell;
        return <CellButton cell={cell} figure={figure} onOpen={() => setOpened({ learner, assignment, cell })} />;
      },
    })),
  ];

  return (
    <Stack gap={4}>
      <Row justify="between" align="end">
        <Row>
          <SearchField label={t('searchLearners')} value={view.search} onChange={(search) => narrow({ search })} />
          <Chips
            label={t('learners')}
            value={view.who}
            onChange={(who) => narrow({ who })}
            options={[
              { value: 'all', label: t('admin:list.any'), count: learners.length },
              { value: 'stuck', label: t('signs.stuck'), icon: LifeBuoyIcon, count: learners.filter(isStuck).length },
            ]}
          />
        </Row>
        <Chips
          label={t('figure')}
          variant="segmented"
          value={figure}
          onChange={setFigure}
          options={FIGURES.map((value) => ({ value, label: t(`figures.${value}`) }))}
        />
      </Row>
      <div className={styles.book}>
        <Table
          label={t('tabs.gradebook')}
          columns={columns}
          rows={page.rows}
          rowKey={({ id }) => id}
          sort={sort}
          onSort={setSort}
        />
      </div>
      {matching.length === 0 && <EmptyState title={t(view.search ? 'admin:list.noMatches' : 'nobodyStuck')} />}
      <Pagination {...page.paging} />
      <Legend />
      <Row>
        <ExportLink href={model.exportUrl('xlsx', detail)} format="xlsx" />
        <ExportLink href={model.exportUrl('csv', detail)} />
        <Checkbox label={t('exportDetail')} checked={detail} onChange={setDetail} />
      </Row>
      {opened && <CellDialog place={opened} adjust={model.adjust} onClose={() => setOpened(undefined)} />}
    </Stack>
  );
}

interface GradebookTabProps {
  model: GradebookModel;
  ofSeats: boolean;
  onTab: (tab: ClassTab) => void;
}

export function GradebookTab({ model, ofSeats, onTab }: GradebookTabProps): ReactNode {
  const { t } = useTranslation('teaching');
  const steps = (
    <>
      {ofSeats ? (
        <ButtonLink href="/subscription" variant="secondary">
          {t('seats')}
        </ButtonLink>
      ) : (
        <Button variant="secondary" onClick={() => onTab('learners')}>
          {t('addLearners')}
        </Button>
      )}
      <Button variant="secondary" onClick={() => onTab('assignments')}>
        {t('tabs.assignments')}
      </Button>
    </>
  );
  return (
    <RemoteView
      remote={model.book}
      isEmpty={({ learners, assignments }) => learners.length === 0 || assignments.length === 0}
      empty={
        <EmptyState icon={TableIcon} title={t('emptyBook')} actions={steps}>
          {t('emptyBookNote')}
        </EmptyState>
      }
    >
      {(book) => <Book book={book} model={model} />}
    </RemoteView>
  );
}
