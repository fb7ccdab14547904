import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';
import { ENGINE_README, pageName } from './manual/pages.ts';

export const collections = {
  // Only the engine's API, which the build generates.
  docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }),
  manual: defineCollection({
    loader: glob({
      base: '../..',
      pattern: ['docs/*.md', ENGINE_README],
      generateId: ({ entry }) => pageName(entry) ?? entry,
    }),
  }),
};
