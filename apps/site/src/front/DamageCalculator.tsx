import type { HistoryLine } from '@woundbook/engine';
import { Pools } from '@woundbook/ui';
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
  const told = `blow-${blow.key}-told`;
  return (
    <li>
      <div class="wb-field">
        <select
          aria-label={`Kind of blow ${number}`}
          value={blow.kind}
          onChange={({ currentTarget }) => change({ ...blow, kind: currentTarget.value as Blow['kind'] })}
        >
          {Object.entries(BLOWS).map(([kind, { label }]) => (
            <option key={kind} value={kind}>
              {label}
            </option>
          ))}
        </select>
      </div>
      <div class="wb-field">
        <input
          aria-label={`Amount of blow ${number}`}
          aria-invalid={faulty || undefined}
          aria-describedby={told}
          inputMode="numeric"
          value={blow.amount}
          onInput={({ currentTarget }) => change({ ...blow, amount: currentTarget.value })}
        />
      </div>
      <p id={told} class={faulty ? 'wb-error' : 'wb-told'}>
        {faulty ? line : line?.text} {!faulty && line && <RuleLinks rules={line.rules} />}
      </p>
      <button type="button" class="wb-remove" aria-label={`Remove blow ${number}`} onClick={() => change(undefined)}>
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="m3 3 10 10M13 3 3 13" />
        </svg>
      </button>
    </li>
  );
}

export function DamageCalculator() {
  const [fight, setFight] = useState(OPENING);
  const set = (part: Partial<Fight>) => setFight((before) => ({ ...before, ...part }));
  const { blows } = fight;
  const { status, lines, problem } = resolve(fight);

  const field = (name: 'hitDice' | 'con', label: string) => (
    <div class="wb-field">
      <label for={name}>{label}</label>
      <input
        id={name}
        value={fight[name]}
        aria-invalid={problem?.field === name || undefined}
        aria-describedby={problem?.field === name ? 'target-problem' : undefined}
        onInput={({ currentTarget }) => set({ [name]: currentTarget.value })}
      />
    </div>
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
      <div class="wb-fight-target">
        <div class="wb-fight-stats">
          {field('hitDice', 'Hit Dice')}
          {field('con', 'Con')}
        </div>
        <div aria-live="polite">
          {status && <Pools status={status} />}
          {problem && (
            <p id="target-problem" class="wb-error">
              {problem.text}
            </p>
          )}
        </div>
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
