import { percent, rounded } from '@woundbook/ui';
import { href } from '../../links.ts';
import { Chart } from '../chart/Chart.tsx';
import { pen } from '../chart/drawing.ts';
import { CreatureFields } from '../form/CreatureFields.tsx';
import { Group, Tabs, Text } from '../form/Fields.tsx';
import type { Outcome } from '../form/reading.ts';
import { Rows } from '../form/Rows.tsx';
import { RulesFields } from '../form/RulesFields.tsx';
import { freshSeed, useFields, useForm } from '../form/use-form.ts';
import { WorkerCalculator } from '../frame/Calculator.tsx';
import { Figures, Section, Tiles } from '../frame/Figures.tsx';
import { Line } from '../frame/Steps.tsx';
import type { DiceOdds } from './answer.ts';
import { DICE, DICE_LIST, VICTIM, VIEWS } from './fields.ts';

function Result({ value: { total, dice, views, thinned, hits } }: { readonly value: DiceOdds }) {
  const { form, set } = useFields();
  const tiles = dice.map(({ notation, chance }, at) => ({
    label: notation,
    figure: percent(chance, 2),
    color: pen(at).color,
  }));
  return (
    <>
      <Section title={`The chance of ${total} or more`}>
        <Tiles tiles={tiles} />
        <Tabs name="view" label="Chart" choices={VIEWS} />
        <Chart title="The chances by total" {...views[form.view === 'at-least' ? 'at-least' : 'exactly']} />
        {thinned && (
          <p class="wb-hint">These dice have too many totals to show, so this is a spread of the likely ones.</p>
        )}
        <Figures
          title="Range, average and a roll"
          header={['Dice', 'Least', 'Average', 'Most', 'A roll']}
          rows={dice.map(({ notation, min, mean, max, rolled }) => [notation, min, rounded(mean, 3), max, rolled])}
        />
        <div class="wb-actions">
          <button type="button" class="wb-button" onClick={() => set({ seed: freshSeed() })}>
            Roll again
          </button>
        </div>
      </Section>
      <Section title={`An average ${dice[0]?.notation} as a hit`}>
        <ol class="calc-steps">
          {hits.map((line, at) => (
            <li key={at}>
              <Line line={line} />
            </li>
          ))}
        </ol>
      </Section>
    </>
  );
}

export default function DiceCalculator({ first }: { readonly first: Outcome<DiceOdds> }) {
  const state = useForm(DICE);
  return (
    <WorkerCalculator
      job="dice"
      state={state}
      first={first}
      views={['view']}
      show={(value) => <Result value={value} />}
    >
      <Group title="The dice">
        <Rows list={DICE_LIST} fresh={{ notation: '3d4+6' }}>
          {(row) => <Text name={`${row}.notation`} label={`Dice ${row.split('.')[1]}`} />}
        </Rows>
        <p class="wb-hint">
          Such as <code>2d6+3</code>, <code>4d6kh3</code> or <code>3(1d4+1)</code>. The manual has{' '}
          <a href={href('manual/dice/')}>the whole notation</a>.
        </p>
        <Text name="total" label="The total to reach" placeholder="0" />
      </Group>
      <Group title="The first dice as a hit">
        <RulesFields />
        <Text name="multiplier" label="Multiplier of a critical" digits />
        <CreatureFields prefix="creature" inView={VICTIM} />
      </Group>
    </WorkerCalculator>
  );
}
