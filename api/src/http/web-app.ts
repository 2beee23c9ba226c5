import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { problemOf } from '@hisn/domain';
import type { Site } from '@hisn/infrastructure/site.ts';
import { WEB_BUILD } from '../public-site/built-pages.ts';
import { pageRenderer } from '../public-site/render-page.ts';
import { sendProblem } from './problem-filter.ts';
import { LAB_FRAME_HEADERS, pagePolicy, SANDBOX_POLICY } from './security-headers.ts';

/** Serves the built web app: its files, and its one page at every other address outside the API. */
export async function serveWebApp(fastify: FastifyInstance, site: Site): Promise<void> {
  const pageFile = join(WEB_BUILD, 'index.html');
  if (!existsSync(pageFile)) return;
  const [template, render] = [readFileSync(pageFile, 'utf8'), pageRenderer(site)];

  const files = { index: false, preCompressed: true, cacheControl: false } as const;
  await fastify.register(fastifyStatic, {
    ...files,
    root: WEB_BUILD,
    wildcard: false,
    globIgnore: ['index.html', 'pages.json', 'assets/**', '**/*.br', '**/*.gz'],
    setHeaders(reply, path) {
      if (path.includes(`${sep}lab-frame.html`)) reply.headers(LAB_FRAME_HEADERS);
      reply.header('cache-control', 'no-cache');
    },
  });
  // These have hashed names. A route for each of the hundreds would slow the start.
  await fastify.register(fastifyStatic, {
    ...files,
    root: join(WEB_BUILD, 'assets'),
    prefix: '/assets/',
    decorateReply: false,
    setHeaders(reply, path) {
      reply.header('cache-control', 'public, max-age=31536000, immutable');
      if (/\.sandbox-[\w-]+\.js/.test(path)) reply.header('content-security-policy', SANDBOX_POLICY);
    },
  });

  fastify.get('/*', async (request, reply) => {
    if (/^\/(api|assets)(\/|$)/.test(request.url)) return sendProblem(request, reply, problemOf('not-found'));
    const nonce = randomBytes(16).toString('base64');
    const { status, html } = await render(request, template.replaceAll('CSP_NONCE', nonce));
    const takesGzip = /\bgzip\s*(,|$)/.test(request.headers['accept-encoding'] ?? '');
    if (takesGzip) reply.header('content-encoding', 'gzip');
    return reply
      .status(status)
      .type('text/html; charset=utf-8')
      .headers({ 'content-security-policy': pagePolicy(nonce), 'cache-control': 'no-store' })
      .send(takesGzip ? gzipSync(html) : html);
  });
}
