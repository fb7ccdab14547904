import type { StarlightUserConfig } from '@astrojs/starlight/types';
import { listRuleSets } from '@woundbook/engine';
import { SHEET_FUNCTIONS } from '@woundbook/engine/sheet';
import { RULE_SLUGS } from '@woundbook/ui/addresses';
import { API_LINKS } from './api-pages.ts';
import { CALCULATORS } from './calculators/pages.ts';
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
      items: [
        ...links({ 'All the rules': '/rules/', 'Which should my table use?': '/rules/compare/' }),
        ...listRuleSets().map(({ id, shortName }) => ({ label: shortName, link: `/rules/${RULE_SLUGS[id]}/` })),
        ...links({ 'Common to all': '/rules/common/' }),
        ...listRuleSets().map(({ id, shortName }) => ({
          label: `GM screen: ${shortName}`,
          link: `/rules/screen/${RULE_SLUGS[id]}/`,
        })),
      ],
    },
    {
      label: 'Calculators',
      items: [
        ...Object.entries(CALCULATORS).map(([name, { title }]) => ({ label: title, link: `/calculators/${name}/` })),
        ...links({ 'Spreadsheet playground': '/playground/' }),
      ],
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
          'Table of limits': '/reference/limits/',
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
