export const TIERS = ['free', 'premium', 'business'] as const;
export type Tier = (typeof TIERS)[number];

/** `open` sites sell nothing: every account is treated as business. */
export const ACCESS_MODES = ['open', 'subscriptions'] as const;
export type AccessMode = (typeof ACCESS_MODES)[number];

/** Whether `tier` opens what needs `required`. A guest, whose tier is null, has what is free. */
export function tierReaches(tier: Tier | null, required: Tier): boolean {
  return TIERS.indexOf(tier ?? 'free') >= TIERS.indexOf(required);
}
