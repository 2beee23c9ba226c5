import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Localized } from '@hisn/domain';
import { TONES } from '../../tokens/tone.ts';
import type { FormField } from '../admin/form-field.ts';
import { FormPage } from '../admin/form-page.tsx';
import { CATEGORY_ICONS } from '../daily-challenges/category-icons.ts';
import { GAMIFICATION, type FormModel } from './gamification-model.ts';

export interface CategoriesModel<Item> extends FormModel<Item> {
  readonly of: 'achievements' | 'daily-challenges';
}

export function CategoriesScreen<Item extends { categories: { name: Localized }[] }>({
  model: { of, item, save },
}: {
  model: CategoriesModel<Item>;
}): ReactNode {
  const { t } = useTranslation(['gamification', 'shell']);
  const isDaily = of === 'daily-challenges';
  const icons = Object.entries(CATEGORY_ICONS).map(([value, icon]) => ({ value, icon, label: t(`look.${value}`) }));
  const look: FormField[] = [
    { kind: 'select', name: 'icon', label: t('icon'), narrow: true, options: icons },
    {
      kind: 'select',
      name: 'tone',
      label: t('colour'),
      narrow: true,
      options: TONES.map((value) => ({ value, label: t(`tone.${value}`) })),
    },
  ];
  const list: FormField = {
    kind: 'list',
    name: 'categories',
    label: t('categories'),
    addLabel: t('addCategory'),
    blank: () => ({ name: { en: '', ar: '' }, ...(isDaily && { icon: 'question', tone: 'accent' }) }),
    fields: [{ kind: 'localized', name: 'name', label: t('name'), required: true }, ...(isDaily ? look : [])],
  };
  const parent = t(isDaily ? 'shell:title.dailyChallenges' : 'shell:title.achievements');
  return (
    <FormPage
      title={t('categories')}
      lead={t('categoriesLead')}
      breadcrumbs={[{ href: `${GAMIFICATION}/${of}`, label: parent }, { label: t('categories') }]}
      {...{ item, save }}
      sections={[{ fields: [list] }]}
    />
  );
}
