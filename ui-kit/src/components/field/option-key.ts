/** React Aria cannot have '' as a key, and that is the natural value of "All" or "None". */
const EMPTY = '*';

export const keyOf = (value: string): string => value || EMPTY;

export const valueOf = (key: unknown): string => (key === EMPTY ? '' : String(key));
