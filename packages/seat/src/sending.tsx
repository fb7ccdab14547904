import type { PlayersView } from '@woundbook/engine';
import type { Proposal, SeatSheet } from '@woundbook/engine/sheet';
import { Chip, Form, SEAT_LIMITS, toggled } from '@woundbook/tracker/players';
import { SelectField, signed, TextField, type Choice } from '@woundbook/ui';
import { useState } from 'preact/hooks';
import { InitiativeForm, NumbersForm, type Totals } from './numbers-form.tsx';
import type { Seating } from './seating.ts';

interface Props {
  readonly view: PlayersView;
  readonly sheet: SeatSheet;
  readonly off: boolean;
  readonly onSend: (proposal: Proposal) => void;
}

const MODIFIERS = ['More to hit', 'More damage'].map((label) => ({ label, min: -200, max: 200, blank: '+0' }));
const MOST_TYPED = 80;
/** Blank dice are rolled, so a double tap would otherwise send a second attack. */
const DOUBLE_TAP_MS = 600;

/** The first die of anything that rolls to hit is its d20. */
function diceWanted(dice: SeatSheet['swings'][number]['dice'], totals: Totals, threat: number, precision = false) {
  const threatens = (totals[dice[0]?.label ?? ''] ?? 0) >= threat;
  return dice.flatMap((die) => {
    if (die.only === 'threat') return threatens ? { ...die, blank: 'For a critical' } : [];
    return die.only === 'precision' && !precision ? [] : die;
  });
}

/** An attack or an action pays for the turn too. */
const diceToAct = ({ owes }: SeatSheet) => owes.find(({ name }) => name === 'act')?.dice ?? [];

function useFlags() {
  const [flags, setFlags] = useState<string[]>([]);
  const chip = (flag: string) => (
    <Chip on={flags.includes(flag)} onToggle={() => setFlags(toggled(flags, flag))}>
      {flag}
    </Chip>
  );
  return [(flag: string) => flags.includes(flag), chip] as const;
}

function AttackForm({ view, sheet, off, onSend }: Props) {
  const [at, setAt] = useState(0);
  const [chosen, setChosen] = useState('');
  const [has, chip] = useFlags();
  const swing = sheet.swings[at] ?? sheet.swings[0];
  if (!swing) return <p class="aside">You have no attack that you could make now.</p>;
  const others = view.creatures.filter(({ name, look }) => name !== sheet.name && look !== 'dead');
  const targets = [...others.filter(({ look }) => look), ...others.filter(({ look }) => !look)].map(({ name }) => name);
  const target = targets.includes(chosen) ? chosen : '';
  const { weapon, bonus, dice, threat, power } = swing;

  function send({ 'More to hit': attackBonus, 'More damage': damageBonus, ...rolls }: Totals) {
    const flags = { precision: has('precision'), flatFooted: has('flat-footed'), powerAttack: !!power && has(power) };
    onSend({ kind: 'attack', target, weapon, bonus, attackBonus, damageBonus, ...flags, rolls });
  }

  return (
    <>
      <SelectField
        label="With"
        value={String(sheet.swings.indexOf(swing))}
        onValue={(value) => setAt(Number(value))}
        choices={sheet.swings.map(({ name, toHit }, nth): Choice => [
          String(nth),
          toHit === undefined ? name : `${name} ${signed(toHit)}`,
        ])}
      />
      <SelectField label="Target" value={target} onValue={setChosen} choices={[['', 'Choose one'], ...targets]} />
      <NumbersForm
        wanted={(totals) => [
          ...diceWanted(dice, totals, threat, has('precision')),
          ...diceToAct(sheet),
          ...(has('modifiers') ? MODIFIERS : []),
        ]}
        off={off || !target}
        onSend={send}
      >
        <div class="chips">
          {chip('modifiers')}
          {chip('flat-footed')}
          {power && chip(power)}
          {dice.some(({ only }) => only === 'precision') && chip('precision')}
        </div>
        <p class="aside">Type the d20 as it shows, and damage as its label has it. Effects are added for you.</p>
      </NumbersForm>
    </>
  );
}

function ActionForm({ view, sheet, off, onSend }: Props) {
  const [name, setName] = useState('');
  const [picked, setPicked] = useState<string[]>([]);
  const [has, chip] = useFlags();
  const action = sheet.actions.find((it) => it.name === name) ?? sheet.actions[0];
  if (!action) return <p class="aside">The roster gives you no actions.</p>;
  const inSight = action.self ? [] : view.creatures.map((it) => it.name);
  const targets = picked.filter((it) => inSight.includes(it)).slice(action.several ? -SEAT_LIMITS.targets : -1);
  const wounds = action.choosesPool && has('to wounds');
  return (
    <>
      <SelectField
        label="Use"
        value={action.name}
        onValue={setName}
        hint={action.text}
        choices={sheet.actions.map(({ name, usesLeft }): Choice => [
          name,
          usesLeft === undefined ? name : `${name} (${usesLeft} left)`,
        ])}
      />
      <div class="chips" role="group" aria-label="Targets">
        {inSight.map((it) => (
          <Chip on={targets.includes(it)} onToggle={() => setPicked(toggled(targets, it))}>
            {it}
          </Chip>
        ))}
      </div>
      <NumbersForm
        key={action.name}
        wanted={(totals) => [...diceWanted(action.dice, totals, 20), ...diceToAct(sheet)]}
        off={off || !action.ready || (!action.self && targets.length === 0)}
        onSend={(rolls) => onSend({ kind: 'action', action: action.name, targets, wounds, rolls })}
      >
        <div class="chips">{action.choosesPool && chip('to wounds')}</div>
      </NumbersForm>
    </>
  );
}

function TakenForm({ kind, off, onSend }: Props & { kind: 'damage' | 'heal' }) {
  const [texts, setTexts] = useState({ amount: '', dice: '', details: '' });
  const field = (key: keyof typeof texts, label: string, placeholder: string) => (
    <TextField
      label={label}
      placeholder={placeholder}
      value={texts[key]}
      onValue={(text) => setTexts({ ...texts, [key]: text.slice(0, MOST_TYPED) })}
    />
  );
  const isOff = off || !texts.amount.trim();

  function send() {
    if (isOff) return;
    onSend({ kind, amount: texts.amount.trim(), dice: texts.dice.trim(), details: texts.details.trim() });
    setTexts({ amount: '', dice: '', details: '' });
  }

  return (
    <Form onSubmit={send}>
      <div class="row">
        {kind === 'heal' ? field('amount', 'Healing', '8') : field('amount', 'Damage', '8 fire')}
        {field('dice', 'Its dice', 'If known')}
        {field('details', 'Details', kind === 'heal' ? 'If any' : 'crit x2')}
      </div>
      <button class="primary" aria-disabled={isOff}>
        Send
      </button>
    </Form>
  );
}

const FORMS = {
  Attack: AttackForm,
  Action: ActionForm,
  Damage: (props: Props) => <TakenForm {...props} kind="damage" />,
  Healing: (props: Props) => <TakenForm {...props} kind="heal" />,
  Initiative: ({ sheet, off, onSend }: Props) => (
    <InitiativeForm init={sheet.init} off={off} onSend={(total) => onSend({ kind: 'initiative', total })} />
  ),
};

/** All that a player can propose unasked. */
export function Sending({ seating, view, sheet }: Pick<Props, 'view' | 'sheet'> & { seating: Seating }) {
  const [kind, setKind] = useState<keyof typeof FORMS>();
  const [justSent, setJustSent] = useState(false);
  const Chosen = kind && FORMS[kind];

  function send(proposal: Proposal) {
    seating.request(proposal);
    setJustSent(true);
    setTimeout(() => setJustSent(false), DOUBLE_TAP_MS);
  }

  return (
    <section class="stack" aria-label="Send to the GM">
      <div class="chips kinds">
        {(Object.keys(FORMS) as (keyof typeof FORMS)[]).map((name) => (
          <Chip on={name === kind} onToggle={() => setKind(name === kind ? undefined : name)}>
            {name}
          </Chip>
        ))}
      </div>
      {Chosen && <Chosen view={view} sheet={sheet} off={seating.isFull || justSent} onSend={send} />}
    </section>
  );
}
