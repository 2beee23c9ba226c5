export const TONES = ['neutral', 'accent', 'success', 'warning', 'danger', 'info', 'violet', 'teal'] as const;
export type Tone = (typeof TONES)[number];
