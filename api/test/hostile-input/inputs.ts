import { z } from 'zod';

const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 0);

/** Values of the wrong type, size or range, and text that has broken parsers, queries or headers elsewhere. */
// prettier-ignore
export const HOSTILE = [
  null, true, '', ' ', [], {}, [null], { en: null }, nested(20), nested(200), Array(5000).fill(1),
  -1, 0, 0.5, 2 ** 31, 2 ** 53, 1e308, '1e999', 'NaN', '٤٢',
  'x'.repeat(5000), 'ن'.repeat(199), '\0', '\ud800', '\u202e\u200f', 'a\r\nb: c', '%', '\\', "' OR 1=1 --", '../../etc/passwd',
  '<img src=x onerror=alert(1)>', '=1+1', '(a+)+$', '{{x}}', '__proto__', 'constructor', JSON.parse('{"__proto__":{"a":1}}'),
  '0000-00-00', '2027-02-30', '9999-12-31', '0000-01-01T00:00:00Z', '9999-12-31T23:59:59Z', '00000000-0000-4000-8000-000000000000',
];

export const RAW_BODIES = [
  '{',
  '[]',
  'null',
  '"a"',
  '['.repeat(50_000),
  `{"a":"${'x'.repeat(300_000)}"}`,
  Buffer.from([0xff, 0xfe, 0]),
];

/** Makes inputs from an endpoint's own schema. `known` gives the real values for a field's name, if there are any. */
export function inputsFor(endpoint, { random, known, origin }) {
  function textFor({ format, minLength = 0, maxLength = 40 }, name) {
    const real = known(name, format);
    if (real.length > 0) return random.pick(real);
    const formats = {
      'date-time': '2027-03-03T08:00:00Z',
      date: '2027-03-02',
      email: 'someone@example.org',
      uri: origin,
    };
    return formats[format] ?? 'sample-text'.padEnd(minLength, 'x').slice(0, maxLength);
  }

  function plausible(schema, name, depth) {
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return plausible(random.pick(choices), name, depth);
    if ('const' in schema) return schema.const;
    if (schema.enum) return random.pick(schema.enum);
    const type = [schema.type].flat()[0];
    if (type === 'boolean') return random.chance(0.5);
    if (type === 'number' || type === 'integer')
      return Math.min(schema.maximum ?? 9, Math.max(schema.minimum ?? 1, random.between(1, 9)));
    if (type === 'array')
      return Array.from({ length: depth > 5 ? 0 : Math.max(1, schema.minItems ?? 0) }, () =>
        plausible(schema.items ?? {}, name.replace(/s$/, ''), depth + 1),
      );
    if (type !== 'object') return textFor(schema, name);
    const fields = Object.entries(schema.properties ?? {}).filter(
      ([key]) => schema.required?.includes(key) || random.chance(0.4),
    );
    return Object.fromEntries(fields.map(([key, field]) => [key, plausible(field, key, depth + 1)]));
  }

  function spoil(value) {
    const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
    if (keys.length === 0) return random.pick(HOSTILE);
    const key = random.pick(keys);
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
      [key]: random.chance(0.6) ? spoil(value[key]) : random.pick(HOSTILE),
    });
  }

  const schema = endpoint.input
    ? z.toJSONSchema(endpoint.input, { io: 'input', unrepresentable: 'any' })
    : { type: 'object' };
  const whole = () => plausible(schema, '', 0);
  return { whole, spoiled: () => spoil({ other: 1, ...whole() }) };
}
