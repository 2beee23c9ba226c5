import { z } from 'zod';

type Writer = (result: unknown) => string | Buffer;

const OPENING = Buffer.from('{"items":[');

function plainWriter(schema: z.ZodType): (result: unknown) => string {
  const compiled = z.compile(schema);
  return (result) => JSON.stringify(compiled.parse(result));
}

/** A use case freezes the items that it hands to many callers. Each of those passes through the schema only once. */
function listWriter(list: z.ZodObject, item: z.ZodType): Writer {
  const [writeWhole, writeItem, writeRest] = [
    plainWriter(list),
    plainWriter(item),
    plainWriter(list.omit({ items: true })),
  ];
  const written = new WeakMap<object, Buffer>();

  function bytesOf(value: object): Buffer {
    let bytes = written.get(value);
    if (!bytes) written.set(value, (bytes = Buffer.from(`,${writeItem(value)}`)));
    return bytes;
  }

  return (result) => {
    const { items } = result as { items: object[] };
    if (items.length === 0 || !items.every((each) => typeof each === 'object' && each && Object.isFrozen(each))) {
      return writeWhole(result);
    }
    const [first, ...others] = items.map(bytesOf) as [Buffer, ...Buffer[]];
    const rest = writeRest(result).slice(1);
    return Buffer.concat([OPENING, first.subarray(1), ...others, Buffer.from(rest === '}' ? ']}' : `],${rest}`)]);
  };
}

const writers = new WeakMap<z.ZodType, Writer>();

/** The JSON of a result, after it has passed through its endpoint's output schema. */
export function writeReply(output: z.ZodType, result: unknown): string | Buffer {
  let write = writers.get(output);
  if (!write) {
    const items = output instanceof z.ZodObject && output.shape.items;
    write =
      items instanceof z.ZodArray ? listWriter(output as z.ZodObject, items.element as z.ZodType) : plainWriter(output);
    writers.set(output, write);
  }
  return write(result);
}
