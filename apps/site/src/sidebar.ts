import type { StarlightUserConfig } from '@astrojs/starlight/types';
import { SHEET_FUNCTIONS } from '@woundbook/engine/sheet';
import { API_LINKS } from './api-pages.ts';
import type { ManualPage } from './manual/pages.ts';

const links = (pages: Record<string, string>) => Object.entries(pages).map(([label, link]) => ({ label, link }));

const functionGroups = [...Map.groupBy(SHEET_FUNCTIONS, ({ group }) => group)].map(([label, functions]) => ({
  label,
  collapsed: true,
  items: functions.map(({ id }) => ({ label: id, link: `/functions/${id.toLowerCase()}/` })),
}));

export function sidebar(manual: readonly ManualPage[]): StarlightUserConfig['sidebar'] {
  const manualLinks = (forDevelopers: boolean) =>
    manual
      .filter((page) => page.forDevelopers === forDevelopers)
      .map(({ name, title }) => ({ label: title, link: `/manual/${name}/` }));
  return [
    { label: 'Open the tracker', link: '/tracker/' },
    {
      label: 'Rules',
      items: links({
        'All the rules': '/rules/',
        'Which should my table use?': '/rules/compare/',
        'Wounds and Vigor': '/rules/wounds-and-vigor/',
        'Wounds and Armor': '/rules/wounds-and-armor/',
        'Plain hit points': '/rules/hit-points/',
        'Common to all': '/rules/common/',
        'GM screen: Vigor': '/rules/screen/wounds-and-vigor/',
        'GM screen: Armor': '/rules/screen/wounds-and-armor/',
        'GM screen: hit points': '/rules/screen/hit-points/',
      }),
    },
    {
      label: 'Calculators',
      items: links({
        'Build a creature': '/calculators/creature/',
        'Resolve an attack': '/calculators/attack/',
        'Healing and recovery': '/calculators/recovery/',
        'Odds and duels': '/calculators/odds/',
        'Adventure report': '/calculators/adventure/',
        'Dice odds': '/calculators/dice/',
        'Spreadsheet playground': '/playground/',
      }),
    },
    { label: 'Running a campaign', items: [...links({ Downloads: '/downloads/' }), ...manualLinks(false)] },
    {
      label: 'Spreadsheet reference',
      items: [
        ...links({
          'Roster columns': '/reference/roster/',
          'Log events': '/reference/log/',
          'Effects and traits': '/reference/effects/',
          Spells: '/reference/spells/',
          Switches: '/reference/switches/',
          'The engine’s limits': '/reference/limits/',
        }),
        {
          label: 'Functions',
          collapsed: true,
          items: [...links({ 'All functions': '/functions/' }), ...functionGroups],
        },
      ],
    },
    { label: 'For developers', items: [...manualLinks(true), ...API_LINKS] },
  ];
}
