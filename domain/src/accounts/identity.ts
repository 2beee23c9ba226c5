import { stripInvisible } from '../text/index.ts';

export const PASSWORD_LENGTH = { min: 8, max: 256 } as const;
const USERNAME_LENGTH = { min: 2, max: 40 } as const;

/** One account per address, however it was typed or pasted. */
export function normalizeEmail(email: string): string {
  return stripInvisible(email).toLowerCase();
}

export function normalizeUsername(username: string): string {
  return stripInvisible(username).normalize('NFKC').replace(/\s+/g, ' ');
}

/** Two usernames with the same key are the same name. */
export function usernameKey(username: string): string {
  return normalizeUsername(username).toLowerCase();
}

export function isValidUsername(username: string): boolean {
  const { length } = [...username];
  return (
    length >= USERNAME_LENGTH.min &&
    length <= USERNAME_LENGTH.max &&
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._'-]*$/u.test(username)
  );
}

/** The address's prefix, made into a valid username with room for a number after it. */
export function suggestUsername(email: string): string {
  const [prefix = ''] = normalizeUsername(normalizeEmail(email)).split('@');
  const kept = prefix.replace(/[^\p{L}\p{N}._-]/gu, '').replace(/^[._-]+/, '');
  const name = [...kept].slice(0, USERNAME_LENGTH.max - 8).join('');
  return isValidUsername(name) ? name : 'learner';
}

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

/** The full name, else the username. */
export function displayName(account: { readonly fullName: string; readonly username: string }): string {
  return account.fullName || account.username;
}
