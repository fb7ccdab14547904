import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'vite';
import { offlineFiles } from './files.ts';

const beside = (file: string) => fileURLToPath(new URL(file, import.meta.url));

export async function buildWorker(site: string): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    define: { OFFLINE_FILES: JSON.stringify(offlineFiles(site)), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: site,
      emptyOutDir: false,
      rolldownOptions: { input: beside('worker.ts'), output: { format: 'iife', entryFileNames: 'sw.js' } },
    },
  });
}

/** Builds the service worker, and has every page register it. It goes after Starlight, whose search index it keeps. */
export const offline: AstroIntegration = {
  name: 'offline',
  hooks: {
    'astro:config:setup': ({ command, injectScript }) => {
      if (command === 'build') injectScript('page', `import ${JSON.stringify(beside('register.ts'))};`);
    },
    'astro:build:done': ({ dir }) => buildWorker(fileURLToPath(dir)),
  },
};
