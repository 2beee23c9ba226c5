import { join } from 'node:path';
import type { BundledItem } from '@hisn/application/catalog/content.ts';
import { DAILY_CHALLENGE, type DailyChallengeDocument } from '@hisn/application/daily-challenges/daily-challenge.ts';
import { questionOfStep, textsIn, untranslated, type Question } from '@hisn/domain';
import { isUntranslated } from '../content/check-markdown.ts';
import type { ContentCheck } from '../content/content-check.ts';
import { ContentFiles, type Place } from '../content/content-files.ts';
import { checkBias, checkOptions } from '../questions/check-questions.ts';
import { dailyCategoryFile } from './read-daily-challenges.ts';

type Item = BundledItem<DailyChallengeDocument>;

const questionsOf = ({ document }: Item): Question[] =>
  document.steps.flatMap((step, index) => questionOfStep(step, index) ?? []);

export const checkDailyChallenges: ContentCheck = async ({ chosen, workers, progress }) => {
  const items = chosen(DAILY_CHALLENGE);
  const [first] = items;
  if (!first) return {};
  progress(`Checking ${items.length} daily challenges`);
  const files = new ContentFiles(first.folder);
  const categories = new Set(items.map(({ document }) => document.category));
  const sources = new Map([...categories].map((id) => [id, files.yaml(`${id}.yml`, dailyCategoryFile)]));

  const dailyChallenges = [];
  for (const item of items) {
    const { id, document, folder } = item;
    const at = sources.get(document.category)?.at('challenges', id) as Place;
    const before = files.problems.length;
    const lonely = textsIn(document).find(isUntranslated);
    if (lonely) files.error(at, `${id}: "${(lonely.en || lonely.ar).slice(0, 40)}" is in one language only.`);
    for (const question of questionsOf(item)) checkOptions(files, question, untranslated(at));

    if (document.script) {
      const file = join(folder, `${document.script}.ts`);
      await workers
        .run('daily-challenges.check', { file, id, document }, { owner: id })
        .catch((error: Error) => files.error({ file }, `${id}: ${error.message}`));
    } else if (
      document.steps.some((step) => 'answers' in step && step.answers.some((text) => /\{\{\w+\}\}/.test(text)))
    ) {
      files.error(at, `${id}: An answer names a {{fact}}, so it needs "seeded: true".`);
    }
    const { category, tier, script } = document;
    dailyChallenges.push({ id, category, tier, seeded: script !== null, valid: files.problems.length === before });
  }
  checkBias(files, items.flatMap(questionsOf), untranslated({ file: first.folder }));
  return { problems: files.problems, dailyChallenges };
};
