import type { RuleId } from '@woundbook/engine';
import { SampleFights } from '@woundbook/tracker/adventure';
import { capitalized } from '@woundbook/ui';
import { byRuleSet, DEFAULT_RULE_SET, RULE_SET_LIST } from '@woundbook/workbook';
import { useMemo } from 'preact/hooks';
import { RuleLinks } from '../../components/RuleLinks.tsx';
import { href } from '../../links.ts';
import { Chart } from '../chart/Chart.tsx';
import { Fold, Tabs } from '../form/Fields.tsx';
import { rulesOf } from '../form/rules.ts';
import { useFields } from '../form/use-form.ts';
import { Figures, Section, Tiles } from '../frame/Figures.tsx';
import { Notes } from '../frame/Steps.tsx';
import { riskOf, SHORT, type Compared, type Each, type Risk } from './compared.ts';
import { RISKS } from './fields.ts';

const WHY: Each<readonly [text: string, rules: readonly RuleId[]]> = {
  wv: [
    'Damage spends vigor and then wounds, and a critical takes wounds at once. At the threshold a creature is wounded, and it faints only if it strains.',
    ['wv.damage', 'wv.critical', 'wv.wounded', 'wv.strain', 'wv.death'],
  ],
  war: [
    'Losing hit points tires a creature and then knocks it out. It is wounded by any critical, which every hit becomes while it is flat-footed or unconscious. Whoever can block does.',
    ['war.hit-points', 'war.knockout', 'war.critical', 'war.surprise', 'war.shock', 'war.block'],
  ],
  hp: [
    'The baseline: a creature is disabled, which counts as wounded, at 0 hit points, dying below that, and dead at minus its Con.',
    ['hp.hit-points', 'hp.disabled', 'hp.dying', 'hp.death'],
  ],
};

const SAMPLED = byRuleSet((id, { baseline }) => (baseline ? 'Under hit points' : `Under ${SHORT[id]}`));

const POOL_NAMES = RULE_SET_LIST.map(({ pools }) =>
  capitalized(pools.map(({ name }) => name.toLowerCase()).join(' and ')),
);

function poolRows(under: Compared['pools']) {
  return under[DEFAULT_RULE_SET].map(({ name }, at) => [
    name,
    ...RULE_SET_LIST.map(({ id }) => under[id][at]?.pools.map(({ max }) => max).join(' and ')),
  ]);
}

const REASONS = (
  <ol class="calc-steps">
    {RULE_SET_LIST.map(({ id, shortName }) => (
      <li key={id}>
        <span>
          <b>{shortName}.</b> {WHY[id][0]} <RuleLinks rules={WHY[id][1]} />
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
          <Figures title="The pools they start with" header={['Creature', ...POOL_NAMES]} rows={poolRows(pools)} />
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
