import type { CreatureStatus, RuleId } from '@woundbook/engine';
import { SampleFights } from '@woundbook/tracker/adventure';
import { useMemo } from 'preact/hooks';
import { RuleLinks } from '../../components/RuleLinks.tsx';
import { href } from '../../links.ts';
import { COMPARED } from '../../rules/names.ts';
import { Chart } from '../chart/Chart.tsx';
import { Fold, Tabs } from '../form/Fields.tsx';
import { rulesOf } from '../form/rules.ts';
import { useFields } from '../form/use-form.ts';
import { Figures, Section, Tiles } from '../frame/Figures.tsx';
import { Notes } from '../frame/Steps.tsx';
import { riskOf, type Compared, type Risk } from './compared.ts';
import { RISKS, SAMPLED } from './fields.ts';

const WHY: readonly (readonly [name: string, text: string, rules: readonly RuleId[]])[] = [
  [
    COMPARED.wv,
    'Damage spends vigor and then wounds, and a critical takes wounds at once. At the threshold a creature is wounded, and it faints only if it strains.',
    ['wv.damage', 'wv.critical', 'wv.wounded', 'wv.strain', 'wv.death'],
  ],
  [
    COMPARED.war,
    'Losing hit points tires a creature and then knocks it out. It is wounded by any critical, which every hit becomes while it is flat-footed or unconscious. Whoever can block does.',
    ['war.hit-points', 'war.knockout', 'war.critical', 'war.surprise', 'war.shock', 'war.block'],
  ],
  [
    COMPARED.hp,
    'The baseline: a creature is down, which counts as wounded, at 0 hit points, and dead at minus its Con.',
    ['common.attack', 'common.critical-damage'],
  ],
];

function poolRows({ wv, war }: Compared['pools']) {
  const both = (first: number | undefined, { maxWounds }: CreatureStatus) => `${first} and ${maxWounds}`;
  return wv.map((it, at) => [it.name, both(it.maxVigor, it), both(war[at]?.maxHp, war[at] ?? it)]);
}

const REASONS = (
  <ol class="calc-steps">
    {WHY.map(([name, text, rules]) => (
      <li key={name}>
        <span>
          <b>{name}.</b> {text} <RuleLinks rules={rules} />
        </span>
      </li>
    ))}
  </ol>
);

function ShowMe({ sample }: { readonly sample: NonNullable<Compared['sample']> }) {
  const rules = rulesOf(useFields().form.shown);
  const { options, ...table } = sample;
  // Each better estimate brings a copy of the same question.
  const fight = useMemo(() => ({ ...table, rules }), [JSON.stringify(sample), rules]);
  return (
    <Section title="Show me">
      <Tabs name="shown" label="Rules of the sample fight" choices={SAMPLED} />
      <SampleFights fight={fight} {...options} site={href('')} />
    </Section>
  );
}

function sections({ views, fates, caveats, notes, pools, rough, sample }: Compared, risk: Risk) {
  const { title, tiles, deaths, drawing, table } = 'title' in views ? views : views[risk];
  const risks = <Tabs name="risk" label="Risk" choices={RISKS} />;
  const fated = fates?.[risk] ? risk : 'dead';
  const fate = fates?.[fated];
  return (
    <>
      <Section title={title}>
        {!fates && risks}
        <Tiles tiles={tiles} />
        {deaths && (
          <>
            <h2>{deaths.title}</h2>
            <Tiles tiles={deaths.tiles} />
          </>
        )}
        <p class="calc-caveat">{caveats.join(' ')}</p>
        <Chart title={`${title}, under each rule set`} drawing={drawing} table={table} rough={rough} />
      </Section>
      {fate && (
        <Section title={`${RISKS[fated]} by the end`}>
          {fates.wounded && risks}
          <Figures title={`Each creature's chance of ending ${fated}`} {...fate} />
        </Section>
      )}
      {sample && <ShowMe sample={sample} />}
      <Section title="Why they differ">
        {REASONS}
        <Notes notes={notes} />
        <Fold title="The pools they start with">
          <Figures
            title="The pools they start with"
            header={['Creature', 'Vigor and wounds', 'HP and wounds']}
            rows={poolRows(pools)}
          />
        </Fold>
      </Section>
    </>
  );
}

export function OddsResult({ value }: { readonly value: Compared }) {
  const { form } = useFields();
  const risk = riskOf(form);
  return useMemo(() => sections(value, risk), [value, risk]);
}
