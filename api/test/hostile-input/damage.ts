const INSERTS = [
  '\0',
  '"',
  '\n',
  ': ',
  '[',
  'null',
  '1e999',
  '&a [*a]',
  '!!binary',
  '\ufeff',
  '['.repeat(20_000),
  '{"a":'.repeat(20_000),
  'x'.repeat(300_000),
  ','.repeat(30_000),
];

/** A file with something put in, left out, repeated or cut off. */
export function damaged(bytes, random) {
  const at = random.between(0, bytes.length - 1);
  const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)];
  const middle = random.pick([
    () => random.bytes(random.between(1, 9)),
    () => Buffer.from(random.pick(INSERTS)),
    () => head,
    () => Buffer.alloc(0),
  ])();
  return Buffer.concat([head, middle, tail.subarray(random.pick([0, 1, 12, tail.length]))]);
}
