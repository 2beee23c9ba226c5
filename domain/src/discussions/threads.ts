export const FORUM_BOARDS = ['general', 'study', 'careers', 'support'] as const;

export const PLACE_KINDS = ['forum', 'module', 'challenge', 'group'] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

export const THREAD_KINDS = ['question', 'discussion', 'write-up'] as const;
export type ThreadKind = (typeof THREAD_KINDS)[number];

export const REPORT_REASONS = ['spoiler', 'abuse', 'spam', 'other'] as const;

export const POST_LIMITS = { title: 150, body: 20_000, perPage: 30 } as const;

/** A place is written as `kind:id`, as in `forum:general` or `challenge:power-cut`. */
export function readPlace(place: string): { kind: PlaceKind; id: string } | null {
  const kind = PLACE_KINDS.find((each) => place.startsWith(`${each}:`));
  return kind ? { kind, id: place.slice(kind.length + 1) } : null;
}

/** A group has no questions, since an accepted answer pays, and nobody else could see it being earned. */
export function threadKindsAt(place: PlaceKind, hasSolved: boolean): ThreadKind[] {
  if (place === 'group') return ['discussion'];
  return place === 'challenge' && hasSolved ? [...THREAD_KINDS] : ['question', 'discussion'];
}

/** A spoiler opens to those who solved the challenge, to moderators, and to whoever wrote it. */
export function isSpoilerShown(reader: { hasSolved: boolean; moderates: boolean; isAuthor: boolean }): boolean {
  return reader.hasSolved || reader.moderates || reader.isAuthor;
}
