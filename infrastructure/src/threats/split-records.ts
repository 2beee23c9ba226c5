import { isUtf8 } from 'node:buffer';
import { FEED_FILE_LIMITS, Refusal } from '@hisn/domain';
import { decodeText } from '../text/decode-text.ts';

const [QUOTE, BACKSLASH, LINE_FEED] = [0x22, 0x5c, 0x0a];
const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_ARRAY, CLOSE_ARRAY] = [0x7b, 0x7d, 0x5b, 0x5d];
const RECORD_DEPTH = 2;
/** Room for the comma and the indentation before each record of the longest feed. */
const MAX_ENVELOPE_BYTES = 100 * FEED_FILE_LIMITS.records;

function parse(parts: Buffer[], line: number): unknown {
  const bytes = Buffer.concat(parts);
  try {
    return JSON.parse(isUtf8(bytes) ? bytes.toString().replace(/^\ufeff+/, '') : decodeText(bytes));
  } catch {
    throw new Refusal('feed-damaged', { line });
  }
}

/**
 * Reads `{ …, "list": [{…}, {…}] }` one record at a time, since a whole feed can be longer than a string may be. It only
 * finds where each record begins and ends, and leaves the parsing to `JSON.parse`: a tokenizer written in JavaScript is
 * several times slower. Returns the rest of the document, with 0 in the place of each record.
 */
export async function splitRecords(
  chunks: AsyncIterable<Buffer>,
  take: (record: unknown, line: number) => Promise<void>,
): Promise<unknown> {
  // A character for each byte. Small buffers share their memory with others, and would keep every record alive.
  let envelope = '';
  const state = { depth: 0, inString: false, isEscaped: false, inList: false, line: 1, recordLine: 0, held: 0 };
  let record: Buffer[] | null = null;

  function scan(chunk: Buffer): { parts: Buffer[]; line: number }[] {
    const ended = [];
    let { depth, inString, isEscaped, line } = state;
    let from = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at];
      if (inString) {
        if (isEscaped) isEscaped = false;
        else if (byte === BACKSLASH) isEscaped = true;
        else if (byte === QUOTE) inString = false;
      } else if (byte === QUOTE) inString = true;
      else if (byte === LINE_FEED) line++;
      else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) {
        if (depth === RECORD_DEPTH - 1) state.inList = byte === OPEN_ARRAY;
        if (depth++ !== RECORD_DEPTH || !state.inList) continue;
        envelope += `${chunk.toString('latin1', from, at)}0`;
        [record, from, state.recordLine, state.held] = [[], at, line, 0];
      } else if ((byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) && --depth === RECORD_DEPTH && record) {
        ended.push({ parts: [...record, chunk.subarray(from, at + 1)], line: state.recordLine });
        [record, from, state.held] = [null, at + 1, 0];
      }
    }
    if (record) record.push(chunk.subarray(from));
    else envelope += chunk.toString('latin1', from);
    Object.assign(state, { depth, inString, isEscaped, line, held: state.held + chunk.length - from });
    if (state.held > FEED_FILE_LIMITS.recordMb * 2 ** 20 || envelope.length > MAX_ENVELOPE_BYTES)
      throw new Refusal('feed-too-large', FEED_FILE_LIMITS);
    return ended;
  }

  for await (const chunk of chunks) for (const { parts, line } of scan(chunk)) await take(parse(parts, line), line);
  if (state.depth > 0 || state.inString) throw new Refusal('feed-cut-off', { line: state.line });
  return parse([Buffer.from(envelope, 'latin1')], state.line);
}
