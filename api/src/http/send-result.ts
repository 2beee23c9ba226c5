import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Endpoint, FileReply } from '@hisn/application/contract/endpoint.ts';
import { writeReply } from './write-reply.ts';

/** RFC 6266: an ASCII stand-in for old programs, then the real name. */
function attachment(filename: string): string {
  const ascii = filename.replace(/[^\w.() -]/g, '_');
  const encoded = [...Buffer.from(filename)]
    .map((byte) =>
      /[\w.-]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : `%${byte.toString(16).padStart(2, '0')}`,
    )
    .join('');
  return `attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`;
}

function sendFile(reply: FastifyReply, { bytes, contentType, filename, cacheSeconds }: FileReply): void {
  reply.type(contentType);
  if (filename !== undefined) reply.header('content-disposition', attachment(filename));
  if (cacheSeconds !== undefined) reply.header('cache-control', `public, max-age=${cacheSeconds}`);
  const isWhole = typeof bytes === 'string' || bytes instanceof Uint8Array;
  reply.send(isWhole ? bytes : Readable.from(bytes, { objectMode: false }));
}

/** Sends what a handler returned, in the form that its endpoint declares. */
export function sendResult(reply: FastifyReply, { output, status }: Endpoint, result: unknown): void {
  if (output === 'events') return;
  if (output === undefined) reply.status(204).send();
  else if (output === 'file') sendFile(reply, result as FileReply);
  else if (output === 'redirect') reply.redirect((result as { location: string }).location, 303);
  else {
    const json = writeReply(output, result);
    reply
      .status(status ?? 200)
      .type('application/json; charset=utf-8')
      .send(json);
  }
}
