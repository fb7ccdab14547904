import type { HistoryLine } from '@woundbook/engine';
import { Pools, SelectField, TextField } from '@woundbook/ui';
import { useState } from 'preact/hooks';
import { RuleLinks } from '../components/RuleLinks.tsx';
import { RULE_SET_IDS, SHORT_NAMES } from '../rules/names.ts';
import { BLOWS, OPENING, resolve, WEAPON, type Blow, type Fight } from './fight.ts';

interface BlowProps {
  readonly number: number;
  readonly blow: Blow;
  readonly line: HistoryLine | string | undefined;
  readonly change: (blow: Blow | undefined) => void;
}

function BlowRow({ number, blow, line, change }: BlowProps) {
  const faulty = typeof line === 'string';
  return (
    <li class="bare">
      <SelectField
        label={`Kind of blow ${number}`}
        value={blow.kind}
        onValue={(kind) => change({ ...blow, kind: kind as Blow['kind'] })}
        choices={Object.entries(BLOWS).map(([kind, { label }]) => [kind, label])}
      />
      <TextField
        label={`Amount of blow ${number}`}
        digits
        value={blow.amount}
        onValue={(amount) => change({ ...blow, amount })}
        problem={faulty ? line : undefined}
      />
      {!faulty && line && (
        <p class="wb-told">
          {line.text} <RuleLinks rules={line.rules} />
        </p>
      )}
      <button type="button" class="wb-remove" aria-label={`Remove blow ${number}`} onClick={() => change(undefined)} />
    </li>
  );
}

export function DamageCalculator() {
  const [fight, setFight] = useState(OPENING);
  const set = (part: Partial<Fight>) => setFight((before) => ({ ...before, ...part }));
  const { blows } = fight;
  const { status, lines, problem } = resolve(fight);

  const field = (name: 'hitDice' | 'con', label: string) => (
    <TextField
      label={label}
      value={fight[name]}
      onValue={(text) => set({ [name]: text })}
      problem={problem?.field === name ? problem.text : undefined}
    />
  );
  const addBlow = () => set({ blows: [...blows, { key: (blows.at(-1)?.key ?? 0) + 1, kind: 'hit', amount: '6' }] });

  return (
    <form
      class="wb-fight"
      aria-label="Damage calculator"
      autocomplete="off"
      onSubmit={(event) => event.preventDefault()}
    >
      <div class="wb-fight-rules" role="group" aria-label="Rule set">
        {RULE_SET_IDS.map((rules) => (
          <button key={rules} type="button" aria-pressed={fight.rules === rules} onClick={() => set({ rules })}>
            {SHORT_NAMES[rules]}
          </button>
        ))}
      </div>
      <div class="wb-fight-target" aria-live="polite">
        <div class="wb-fields">
          {field('hitDice', 'Hit Dice')}
          {field('con', 'Con')}
        </div>
        {status && <Pools status={status} />}
      </div>
      <ol>
        {blows.map((blow, at) => (
          <BlowRow
            key={blow.key}
            number={at + 1}
            blow={blow}
            line={lines[at]}
            change={(changed) => set({ blows: changed ? blows.with(at, changed) : blows.toSpliced(at, 1) })}
          />
        ))}
      </ol>
      <div class="wb-fight-foot">
        <button type="button" class="wb-button" onClick={addBlow}>
          Add a blow
        </button>
        <span>Change any number. The weapon rolls {WEAPON} plus any bonus, and a critical is already multiplied.</span>
      </div>
    </form>
  );
}
