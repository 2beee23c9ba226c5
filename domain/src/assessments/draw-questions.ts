import { adaptiveDifficulty, DEFAULT_ADAPTIVE_SCORE, type AdaptiveDifficulty } from '../learning/levels.ts';
import { QUESTION_DIFFICULTIES, type QuestionDifficulty } from '../questions/question.ts';
import { seededRandom } from '../random/seeded-random.ts';
import { categoryOf, countRight, type QuestionMark } from './marks.ts';

type Drawable = Pick<QuestionMark, 'skills' | 'difficulty'>;

const DIFFICULTY_FOR: Readonly<Record<AdaptiveDifficulty, QuestionDifficulty>> = {
  easier: 'easy',
  standard: 'medium',
  challenging: 'hard',
};

/** The score so far, from 0 to 1. The default counts as two answers, so that one slip does not decide. */
function runningScore(marks: readonly QuestionMark[]): number {
  return (countRight(marks) + 2 * DEFAULT_ADAPTIVE_SCORE) / (marks.length + 2);
}

/**
 * The next question of an adaptive test: from the category asked about least, at the nearest difficulty to the one
 * that the score calls for, on the skill asked about least. `fixed` is a difficulty that the learner has chosen.
 */
export function nextQuestion<Item extends Drawable>(
  unasked: readonly Item[],
  marks: readonly QuestionMark[],
  seed: string,
  fixed?: AdaptiveDifficulty,
): Item | undefined {
  const wanted = QUESTION_DIFFICULTIES.indexOf(DIFFICULTY_FOR[fixed ?? adaptiveDifficulty(runningScore(marks))]);
  const inCategory = (item: Item): number => marks.filter((mark) => categoryOf(mark) === categoryOf(item)).length;
  const distance = (item: Item): number => Math.abs(QUESTION_DIFFICULTIES.indexOf(item.difficulty) - wanted);
  const onSkill = (item: Item): number => marks.filter((mark) => mark.skills[0] === item.skills[0]).length;
  return seededRandom(`${seed}/${marks.length}`)
    .shuffle(unasked)
    .sort((a, b) => inCategory(a) - inCategory(b) || distance(a) - distance(b) || onSkill(a) - onSkill(b))[0];
}

/** An exam paper. Taking questions at even steps through the sorted bank gives each skill its share of it. */
export function drawPaper<Item extends Drawable>(bank: readonly Item[], length: number, seed: string): Item[] {
  const random = seededRandom(seed);
  const sorted = random.shuffle(bank).sort((a, b) => (a.skills[0] ?? '').localeCompare(b.skills[0] ?? '', 'en'));
  const count = Math.min(length, bank.length);
  const start = random.between(0, Math.max(0, bank.length - 1));
  const at = (step: number): Item => sorted[Math.floor((start + step * bank.length) / count)] as Item;
  return random.shuffle(Array.from({ length: count }, (_, step) => at(step)));
}
