export interface TargetCookie {
  /** A leading dot marks a cookie with a Domain attribute, which also goes to every name under this one. */
  readonly host: string;
  readonly name: string;
  readonly value: string;
  readonly httpOnly: boolean;
  readonly sameSite: 'none' | 'lax' | 'strict';
}

/** How a request came about, which decides the cookies that it carries. */
export type CookieContext = 'same-site' | 'cross-site-link' | 'cross-site' | 'script';

const MAX_COOKIES = 50;
const MAX_COOKIE_LENGTH = 4096;

const nameOf = (host: string): string => host.replace(/:\d+$/, '').toLowerCase();

const covers = (scope: string, name: string): boolean =>
  scope.startsWith('.') ? `.${name}`.endsWith(scope) : scope === name;

/** Null where a browser would refuse the Domain: another site's, a top-level one, or a part of an address. */
function scopeOf(name: string, line: string): string | null {
  const domain = /;\s*domain\s*=\s*\.?([^;\s]+)/i.exec(line)?.[1]?.toLowerCase();
  if (!domain) return name;
  if (!/\.[a-z][^.]*$/.test(domain)) return domain === name ? name : null;
  return covers(`.${domain}`, name) ? `.${domain}` : null;
}

function isSent({ httpOnly, sameSite }: TargetCookie, context: CookieContext): boolean {
  if (context === 'script') return !httpOnly;
  return context === 'same-site' || sameSite === 'none' || (sameSite === 'lax' && context === 'cross-site-link');
}

/** Cookies by host or domain. Paths and lifetimes are not kept, but a lifetime of zero deletes. */
export class CookieJar {
  cookies: readonly TargetCookie[];
  private readonly onChange: ((cookies: readonly TargetCookie[]) => void) | undefined;

  constructor(cookies: readonly TargetCookie[] = [], onChange?: (cookies: readonly TargetCookie[]) => void) {
    this.cookies = cookies;
    this.onChange = onChange;
  }

  /** Takes the value of a Set-Cookie header. A page's script can neither make nor replace an HttpOnly cookie. */
  store(host: string, line: string, byScript = false): void {
    const [, name, value = ''] = /^\s*([^=;\s]+)\s*=([^;]*)/.exec(line.slice(0, MAX_COOKIE_LENGTH)) ?? [];
    const httpOnly = /;\s*httponly/i.test(line);
    const scope = scopeOf(nameOf(host), line);
    const old = this.cookies.find((cookie) => cookie.host === scope && cookie.name === name);
    if (!name || scope === null || (byScript && (httpOnly || old?.httpOnly))) return;
    const sameSite = /;\s*samesite=strict/i.test(line) ? 'strict' : /;\s*samesite=none/i.test(line) ? 'none' : 'lax';
    const cookie = { host: scope, name, value: value.trim(), httpOnly, sameSite } as const;
    const stored = old ? this.cookies.map((each) => (each === old ? cookie : each)) : [...this.cookies, cookie];
    const expired = /;\s*(max-age=(0|-)|expires=[^;]*1970)/i.test(line);
    this.cookies = stored.filter((each) => each !== cookie || !expired).slice(-MAX_COOKIES);
    this.onChange?.(this.cookies);
  }

  header(host: string, context: CookieContext = 'same-site'): string {
    return this.cookies
      .filter((cookie) => covers(cookie.host, nameOf(host)) && isSent(cookie, context))
      .map(({ name, value }) => `${name}=${value}`)
      .join('; ');
  }
}
