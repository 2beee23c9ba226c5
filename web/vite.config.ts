import { join } from 'node:path';
import { defineConfig, mergeConfig } from 'vite';
import shared from '../vite.config.ts';
import { pagesPlugin } from './build/pages-plugin.ts';

export default mergeConfig(
  shared,
  defineConfig({
    root: import.meta.dirname,
    resolve: { alias: { 'node:zlib': join(import.meta.dirname, 'src/labs/shell/zlib.ts') } },
    plugins: [pagesPlugin()],
    worker: {
      format: 'es',
      rolldownOptions: {
        // v86 and Pyodide name these for when they run under Node. A browser never reaches them.
        external: ['crypto', 'fs', 'perf_hooks', /^node:(?!zlib)/],
        // Nor does it reach Pyodide's uses of `eval` and `module`, which the bundler warns of.
        checks: { eval: false, commonJsVariableInEsm: false },
      },
    },
    build: {
      outDir: '../dist/web',
      emptyOutDir: true,
      // The content security policy allows no `data:` fonts or scripts.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: {
        output: {
          codeSplitting: {
            groups: [
              // Listed first, so that the next group takes nothing that the landing page needs.
              { name: 'index', tags: ['$initial'] },
              // Otherwise each icon that two pages share is a request of its own, and an entry in the first chunk's tables.
              { name: 'icons', test: /lucide-react.*icons/, minShareCount: 2 },
            ],
          },
        },
      },
      // The lab engines are large, and load only when opened.
      chunkSizeWarningLimit: 4000,
    },
  }),
);
