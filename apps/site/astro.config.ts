import preact from '@astrojs/preact';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import { siteAddress } from './src/address.ts';

const address = siteAddress();

export default defineConfig({
  site: address.origin,
  base: address.pathname,
  devToolbar: { enabled: false },
  vite: { worker: { format: 'es' } },
  integrations: [
    preact(),
    starlight({
      title: 'Woundbook',
      customCss: ['./src/styles/theme.css'],
      sidebar: [
        {
          label: 'Calculators',
          items: [
            { label: 'Build a creature', link: '/calculators/creature/' },
            { label: 'Resolve an attack', link: '/calculators/attack/' },
            { label: 'Healing and recovery', link: '/calculators/recovery/' },
            { label: 'Odds and duels', link: '/calculators/odds/' },
            { label: 'Dice', link: '/calculators/dice/' },
            { label: 'Spreadsheet playground', link: '/playground/' },
          ],
        },
      ],
    }),
  ],
});
