import { cp } from 'node:fs/promises';
import preact from '@astrojs/preact';
import starlight from '@astrojs/starlight';
import type { AstroIntegration } from 'astro';
import { defineConfig, passthroughImageService } from 'astro/config';
import { siteAddress } from './src/address.ts';
import { apiPages } from './src/api-pages.ts';
import { leadUp } from './src/lead-up.ts';
import { markdownProcessor } from './src/manual/markdown.ts';
import { listManual } from './src/manual/pages.ts';
import { offline } from './src/offline/integration.ts';
import { sidebar } from './src/sidebar.ts';

const address = siteAddress();
const repository = new URL('../../', import.meta.url);

const hostAddIn: AstroIntegration = {
  name: 'host-add-in',
  hooks: {
    'astro:build:done': ({ dir }) =>
      cp(new URL('../excel-addin/dist/', import.meta.url), new URL('addin/', dir), { recursive: true }),
  },
};

export default defineConfig({
  site: address.origin,
  base: address.pathname,
  devToolbar: { enabled: false },
  image: { service: passthroughImageService() },
  markdown: { processor: markdownProcessor(repository, address.pathname) },
  vite: { worker: { format: 'es' } },
  integrations: [
    preact(),
    starlight({
      title: 'Woundbook',
      description: 'Wounds instead of hit points for d20 games: the rules, calculators and an Excel add-in.',
      logo: { src: './public/favicon.svg' },
      customCss: ['./src/styles/theme.css'],
      components: {
        Footer: './src/components/Footer.astro',
        Hero: './src/front/Hero.astro',
        Search: './src/components/Search.astro',
        SocialIcons: './src/components/HeaderLinks.astro',
      },
      disable404Route: true,
      expressiveCode: { defaultProps: { wrap: true }, styleOverrides: { borderRadius: 'var(--wb-radius)' } },
      markdown: { processedDirs: ['../../docs/', '../../packages/engine/'] },
      sidebar: sidebar(listManual(repository)),
      plugins: [apiPages],
    }),
    hostAddIn,
    leadUp,
    offline,
  ],
});
