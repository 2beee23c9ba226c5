export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const CHALLENGE_TYPES = ['ctf', 'quiz', 'lab', 'simulation'] as const;

/**
 * The difficulty of an imported challenge: a tag that names one, else what its value suggests. A value that decays
 * starts the same for every challenge and says nothing, so pass null for it.
 */
export function importedDifficulty(tags: readonly string[], staticValue: number | null): Difficulty {
  const named = tags.flatMap((tag) => DIFFICULTIES.filter((difficulty) => difficulty === tag.trim().toLowerCase()));
  if (named[0]) return named[0];
  if (staticValue === null) return 'medium';
  if (staticValue <= 100) return 'easy';
  if (staticValue <= 300) return 'medium';
  return staticValue <= 500 ? 'hard' : 'expert';
}
