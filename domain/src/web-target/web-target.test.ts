import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CookieJar, formatRawRequest, parseRawRequest, TargetClient } from './index.ts';

describe('a raw request', () => {
  it('keeps its dots, and forgives spaces, CRLF and a stale length', () => {
    const text =
      "\r\npost /a/../b?q=' OR 1 HTTP/1.1\r\nhost: shop.test\r\nContent-Length: 2\r\nX-A:  b \r\n\r\nname=x\r\n";
    expect(parseRawRequest(text)).toEqual({
      method: 'POST',
      host: 'shop.test',
      path: "/a/../b?q='%20OR%201",
      headers: [['X-A', 'b']],
      body: 'name=x',
    });
  });

  it('is read back as it was written', () => {
    const word = fc.stringMatching(/^[a-z]{1,6}$/);
    const request = fc.record({
      method: fc.constantFrom('GET', 'POST'),
      host: word,
      path: word.map((name) => `/${name}`),
      headers: fc.array(
        fc.tuple(
          word.map((name) => `X-${name}`),
          word,
        ),
      ),
      body: fc.array(word).map((lines) => lines.join('\n\n')),
    });
    fc.assert(fc.property(request, (each) => void expect(parseRawRequest(formatRawRequest(each))).toEqual(each)));
  });

  it.each([
    ['shop.test', 'The first line must have a method and a path'],
    ['GET / HTTP/1.1\nHost: a\nname=x', 'Line 3 is not a header.'],
    ['GET /', 'The request needs a Host header.'],
  ])('%j is refused', (text, message) => expect(() => parseRawRequest(text)).toThrow(message));
});

describe('cookies', () => {
  it.each([
    ['same-site', 'a=1; b=2; c=3'],
    ['cross-site-link', 'a=1; c=3'],
    ['cross-site', 'c=3'],
    ['script', 'b=2; c=3'],
  ])('for %s are %s', (context, header) => {
    const jar = new CookieJar();
    for (const line of ['a=1; HttpOnly', 'b=2; SameSite=Strict', 'c=3; SameSite=None', 'd=4', 'd=; Max-Age=0'])
      jar.store('x.test', line);
    jar.store('x.test', 'a=9', true);
    jar.store('y.test', 'e=5');
    expect(jar.header('x.test', context)).toBe(header);
  });

  it.each([
    ['', ['a.shop.test']],
    ['; Domain=.Shop.test', ['a.shop.test', 'b.a.shop.test', 'shop.test:8080']],
    ['; Domain=a.shop.test', ['a.shop.test', 'b.a.shop.test']],
    ['; Domain=myshop.test', []],
    ['; Domain=test', []],
  ])('with "%s" go to %j', (attribute, reached) => {
    const jar = new CookieJar();
    jar.store('a.shop.test', `id=1${attribute}`);
    const hosts = ['a.shop.test', 'b.a.shop.test', 'shop.test:8080', 'myshop.test'];
    expect(hosts.filter((host) => jar.header(host))).toEqual(reached);
  });

  it('are changed under the host that the jar lists for them', () => {
    const jar = new CookieJar();
    jar.store('a.shop.test', 'id=1; Domain=shop.test');
    jar.store(jar.cookies[0].host, 'id=2');
    expect(jar.header('b.shop.test')).toBe('id=2');
  });
});

it('follows five redirects, as GET, with the cookies that they set', async () => {
  const seen = [];
  const client = new TargetClient(async ({ method, headers }) => {
    seen.push(`${method} ${headers.flat().join(' ')}`);
    return {
      status: 302,
      headers: [
        ['Location', '/'],
        ['Set-Cookie', `n=${seen.length}`],
      ],
      body: '',
    };
  });
  await client.fetch({ url: 'http://x.test/', method: 'POST' });
  expect(seen).toEqual(['POST ', ...[1, 2, 3, 4, 5].map((n) => `GET Cookie n=${n}`)]);
});
