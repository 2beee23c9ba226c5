import { join } from 'node:path';
import { createServer, type Plugin, type Rolldown } from 'vite';
import type { BuiltPage } from '@hisn/application/contract/pages.ts';
import type { Language, Localized } from '@hisn/domain';
import type * as Describer from '../src/routing/describe-routes.tsx';

const WEB = join(import.meta.dirname, '..');

/** The two weights that every first screen uses. Arabic text takes its spaces, stops and digits from the Latin files. */
const FONTS: Localized<RegExp> = { en: /sans-latin-[46]00.*woff2$/, ar: /sans-(latin|arabic-arabic)-[46]00.*woff2$/ };

/** Runs the app's own list of routes, so that the server needs no second one. */
async function readRoutes(): Promise<Describer.RouteDescription[]> {
  const server = await createServer({
    configFile: join(WEB, '../vite.config.ts'),
    root: WEB,
    appType: 'custom',
    logLevel: 'error',
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    return await (
      (await server.ssrLoadModule('/src/routing/describe-routes.tsx')) as typeof Describer
    ).describeRoutes();
  } finally {
    await server.close();
  }
}

/** Writes `pages.json`: for each route, its title, its description and the files that it needs first. */
export function pagesPlugin(): Plugin {
  const namespacesIn = new Map<string, string[]>();
  return {
    name: 'hisn-pages',
    apply: 'build',
    enforce: 'post',
    transform: {
      filter: { id: /\/(ui-kit|web)\/src\/.*\.tsx?$/ },
      handler(code, id) {
        const calls = code.match(/(?<=useTranslation\()[^)]+/g) ?? [];
        namespacesIn.set(
          id,
          calls.flatMap((call) => call.match(/(?<=["'])[\w-]+(?=["'])/g) ?? []),
        );
      },
    },
    async generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const holding = (module: string): Rolldown.OutputChunk[] =>
        chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
      const withImports = (start: Rolldown.OutputChunk[]): Rolldown.OutputChunk[] => {
        const found = new Set(start);
        for (const { imports } of found)
          for (const each of chunks) if (imports.includes(each.fileName)) found.add(each);
        return [...found];
      };
      const always = withImports(chunks.filter(({ isEntry }) => isEntry));

      const pages = (await readRoutes()).map(({ module, ...route }): BuiltPage => {
        const own = withImports(module ? holding(module) : []).filter((chunk) => !always.includes(chunk));
        const used = [...always, ...own].flatMap(({ moduleIds }) =>
          moduleIds.flatMap((id) => namespacesIn.get(id) ?? []),
        );
        const namespaces = [...new Set(['common', ...used])].filter(
          (name) => holding(`/locales/en/${name}.json`).length > 0,
        );
        const filesIn = (language: Language): string[] => [
          ...own.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]),
          ...Object.keys(bundle).filter((name) => FONTS[language].test(name)),
          ...[...own, ...namespaces.flatMap((name) => holding(`/locales/${language}/${name}.json`))].map(
            (chunk) => chunk.fileName,
          ),
        ];
        return { ...route, namespaces, files: { en: filesIn('en'), ar: filesIn('ar') } };
      });
      this.emitFile({ type: 'asset', fileName: 'pages.json', source: JSON.stringify(pages) });
    },
  };
}
