import { attack, type AttackRequest, type CreatureStatus } from '@woundbook/engine';
import type { Ref } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Chip, Citations, Form, SelectField, TextField, toggled, type ViewProps } from '../controls.tsx';
import { isAlive } from '../order.ts';
import { Shifts } from '../pools.tsx';
import { freshSeed } from '../rolling.ts';

/** Each swing that a creature has, in the order of a full attack. */
function swingsOf(creature: CreatureStatus | undefined) {
  return (creature?.weapons ?? []).flatMap(({ name, bonuses, option }, weapon) =>
    (bonuses.length > 0 ? bonuses : [undefined]).map((bonus) => ({
      weapon,
      option,
      bonus,
      label: bonus === undefined ? name : `${bonus < 0 ? '' : '+'}${bonus} ${name}`,
    })),
  );
}

/** The dice so far. They belong to one attack, named by `of`, and lapse if anything about it changes. */
interface Dice {
  readonly of: string;
  readonly rolls: readonly number[];
  readonly seed?: string;
}

interface Props extends ViewProps {
  readonly current: CreatureStatus | undefined;
  readonly targets: readonly string[];
  readonly rollRef: Ref<HTMLInputElement>;
}

export function AttackForm({ session, campaign, current, targets, rollRef }: Props) {
  const { shortened, creatures, book } = campaign;
  const armed = creatures.filter((creature) => isAlive(creature) && creature.weapons.length > 0);
  const [chosen, setChosen] = useState(current?.name);
  const [swingAt, setSwingAt] = useState(0);
  const [flags, setFlags] = useState<string[]>([]);
  const [bystander, setBystander] = useState('');
  const [thrown, setThrown] = useState<Dice>();
  const [roll, setRoll] = useState('');
  const [refusal, setRefusal] = useState('');

  const attacker = armed.find(({ name }) => name === chosen) ?? armed[0];
  const swings = swingsOf(attacker);
  const swing = swings[swingAt] ?? swings[0];
  const [target, another] = targets;
  const request: AttackRequest | undefined =
    attacker && target && !another
      ? {
          attacker: attacker.name,
          target,
          weapon: swing?.weapon,
          bonus: swing?.bonus,
          flatFooted: flags.includes('flat-footed'),
          block: flags.includes('block'),
          coupDeGrace: flags.includes('coup de grace'),
          bystander,
        }
      : undefined;
  const of = JSON.stringify(request);
  const { rolls = [], seed } = thrown?.of === of ? (thrown ?? {}) : {};
  const result = useMemo(() => request && attack(shortened, { ...request, rolls, seed }), [shortened, of, thrown]);
  const state = result?.ok ? result.value : undefined;

  function restart() {
    setThrown(undefined);
    setRefusal('');
  }

  async function submit() {
    if (!request || !state) return;
    if (state.done) {
      if (state.entries.length > 0 && !(await session.log(state.entries))) return;
      const next = swings[swingAt + 1]?.option === swing?.option;
      setSwingAt(next ? swingAt + 1 : swings.findIndex(({ option }) => option === swing?.option));
      return restart();
    }
    const next: Dice = roll.trim() ? { of, rolls: [...rolls, Number(roll)] } : { of, rolls, seed: freshSeed() };
    const checked = attack(shortened, { ...request, rolls: next.rolls });
    setRefusal(checked.ok ? '' : checked.error.message);
    if (!checked.ok) return;
    setThrown(next);
    setRoll('');
  }

  if (!attacker) return <p class="aside">Nobody has an attack. Fill in the roster's Attack column.</p>;
  const waiting = state?.done === false ? state.needs : undefined;
  const verb = state?.done ? (state.entries.length > 0 ? 'Log' : 'Next') : roll.trim() ? 'Enter' : 'Roll';
  return (
    <Form onSubmit={submit}>
      <div class="row">
        <SelectField
          label="Attacker"
          value={attacker.name}
          onValue={(name) => {
            setChosen(name);
            setSwingAt(0);
          }}
          choices={armed.map(({ name }) => name)}
        />
        <SelectField
          label="With"
          value={String(swingAt)}
          onValue={(at) => setSwingAt(Number(at))}
          choices={swings.map(({ label }, at) => [String(at), label])}
        />
        {book.rules === 'war' && (
          <SelectField
            label="Bystander"
            value={bystander}
            onValue={setBystander}
            choices={[['', 'none'], ...creatures.filter(isAlive).map(({ name }) => name)]}
          />
        )}
      </div>
      <div class="chips" role="group" aria-label="The target">
        {['flat-footed', ...(book.rules === 'war' ? ['block'] : []), 'coup de grace'].map((flag) => (
          <Chip on={flags.includes(flag)} onToggle={() => setFlags(toggled(flags, flag))}>
            {flag}
          </Chip>
        ))}
      </div>
      <div class="row">
        <TextField
          label={waiting ? `Your ${waiting.dice} (${waiting.name})` : 'Your dice'}
          placeholder={state?.done ? 'All rolled' : 'Blank has it rolled'}
          value={roll}
          onValue={setRoll}
          inputRef={rollRef}
        />
        {(rolls.length > 0 || seed) && (
          <button type="button" onClick={restart}>
            Discard
          </button>
        )}
        <button class="primary" aria-disabled={!state || session.state.busy}>
          {verb}
        </button>
      </div>
      <div class="preview" role="status" aria-label="Preview">
        {!result && <p class="aside">Pick one creature as the target.</p>}
        {result?.ok === false && <p class="problem">{result.error.message}</p>}
        {refusal && <p class="problem">{refusal}</p>}
        {state?.done && <Shifts before={creatures} after={state.creatures} />}
        {state && <p>{state.text}</p>}
        {state?.done && <Citations lines={state.lines} />}
      </div>
    </Form>
  );
}
