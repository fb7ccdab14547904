import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';

export const collections = {
  // Only the engine's API, which the build generates.
  docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }),
  manual: defineCollection({ loader: glob({ base: '../../docs', pattern: '*.md' }) }),
};
