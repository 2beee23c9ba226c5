export const MODULE_LEVELS = ['beginner', 'intermediate', 'advanced', 'expert'] as const;
export type ModuleLevel = (typeof MODULE_LEVELS)[number];

export const SECTION_TYPES = ['theory', 'lab', 'quiz'] as const;

export const MODULE_DEFAULTS = {
  level: 'intermediate',
  minutes: 45,
  description: { en: 'Learn essential concepts and skills.', ar: 'تعلّم المفاهيم والمهارات الأساسية.' },
} as const;

export const DEFAULT_ADAPTIVE_SCORE = 0.75;
export type AdaptiveDifficulty = 'easier' | 'standard' | 'challenging';

/** What to ask next of a learner whose recent score, from 0 to 1, is `score`. */
export function adaptiveDifficulty(score: number | null): AdaptiveDifficulty {
  const known = score ?? DEFAULT_ADAPTIVE_SCORE;
  if (known < 0.6) return 'easier';
  return known > 0.85 ? 'challenging' : 'standard';
}
