import { RadarIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ClassSkills } from '@hisn/application/contract/gradebook.ts';
import { SKILL_CATEGORIES } from '@hisn/domain';
import { Card } from '../../components/card/card.tsx';
import { Chart } from '../../components/chart/chart.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { Pagination } from '../../components/pagination/pagination.tsx';
import { usePaged } from '../../components/pagination/use-paged.ts';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { Section } from '../../components/section/section.tsx';
import { EmptyState } from '../../components/state/empty-state.tsx';
import { Table, type Column } from '../../components/table/table.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import { useLocalized } from '../../i18n/use-localized.ts';
import type { Remote } from '../../model/remote.ts';
import { Person } from '../admin/person.tsx';
import styles from './classes.module.css';

type Learner = ClassSkills['learners'][number];

function SkillMap({ categories, learners }: ClassSkills): ReactNode {
  const [{ t }, format, localized] = [useTranslation('teaching'), useFormat(), useLocalized()];
  const page = usePaged(learners);
  const labels = categories.map(({ category }) => localized(SKILL_CATEGORIES[category]));
  const best = labels.map((_, index) => Math.max(...learners.map(({ scores }) => scores[index] ?? 0)));
  const columns = labels.map((header, index): Column<Learner> => ({
    id: header,
    header,
    align: 'center',
    cell: ({ scores }) => format.number(scores[index] ?? 0),
  }));
  return (
    <Stack gap={4}>
      <Card>
        <Section title={t('tabs.skills')} lead={t('skillsNote')}>
          <Chart
            kind="radar"
            label={t('tabs.skills')}
            labels={labels}
            max={100}
            height={340}
            series={[
              { name: t('classMean'), values: categories.map(({ mean }) => mean) },
              { name: t('classBest'), values: best },
            ]}
          />
        </Section>
      </Card>
      <div className={styles.book}>
        <Table
          label={t('learners')}
          rows={page.rows}
          rowKey={({ id }) => id}
          columns={[
            { id: 'learner', header: t('learner'), cell: (learner) => <Person person={learner} /> },
            ...columns,
          ]}
        />
      </div>
      <Pagination {...page.paging} />
    </Stack>
  );
}

export function SkillsTab({ skills }: { skills: Remote<ClassSkills> }): ReactNode {
  const { t } = useTranslation('teaching');
  return (
    <RemoteView
      remote={skills}
      isEmpty={({ learners }) => learners.length === 0}
      empty={<EmptyState icon={RadarIcon} title={t('noLearners')} />}
    >
      {(data) => <SkillMap {...data} />}
    </RemoteView>
  );
}
