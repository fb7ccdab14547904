import type { AttackRequest, CreatureStatus, SwingStatus } from '@woundbook/engine';
import { SelectField, signed, TextField, type Choice } from '@woundbook/ui';
import { allowsBlocking } from '@woundbook/workbook';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Chip, type ViewProps } from '../controls.tsx';
import { has, isInPlay, namesOf } from '../creatures.ts';
import { typed } from '../entries.ts';
import type { CampaignState } from '../session/campaign.ts';
import { DiceForm } from './dice-form.tsx';
import { rowsOf, type EntryProps } from './entry.ts';

/** `usedOn` is the target of the last swing. What was chosen for one target does not hold for the next. */
const ORDINARY = {
  switched: {} as Readonly<Record<string, boolean>>,
  toHit: '',
  toDamage: '',
  bystander: '',
  usedOn: '',
};

/** One who cannot act has no swings. Its first weapon stands in, so that the rules can say why not. */
function swingsOf({ swings, weapons }: CreatureStatus, extra: boolean): readonly SwingStatus[] {
  if (swings.length === 0) return [{ weapon: 0, option: 0, bonus: weapons[0]?.bonuses[0], modifier: 0 }];
  return swings.flatMap((swing, at) => (extra && swings[at - 1]?.option !== swing.option ? [swing, swing] : swing));
}

/** A turn's cost comes after its last swing, which matters only if paying would tire or fell the attacker. */
function costWouldTell({ fight, open }: CampaignState, { name, swings }: CreatureStatus): boolean {
  const due = fight?.due.find((it) => it.name === name);
  const paid = due && open.preview([due.entry]);
  const after = paid?.ok ? paid.value.creatures.find((it) => it.name === name)?.swings : swings;
  return JSON.stringify(after) !== JSON.stringify(swings);
}

/** It is an effect on its creature, and so stays on from turn to turn. */
function PowerSwitch({ session, attacker, feat }: ViewProps & { attacker: CreatureStatus; feat: string }) {
  const effect = feat.toLowerCase();
  const on = has(attacker, effect);
  const rows = rowsOf({ targets: [attacker.name], event: on ? 'end' : 'effect', details: effect });
  return (
    <Chip on={on} onToggle={() => void session.log(rows, `${attacker.name}: ${feat}`)}>
      {feat}
    </Chip>
  );
}

interface Props extends EntryProps {
  readonly attacker: CreatureStatus;
  /** The field that chooses the attacker. */
  readonly children: ComponentChildren;
}

/** A full attack, a swing at a time or all at once. */
export function AttackForm({ attacker, targets, onEntered, children, ...view }: Props) {
  const { creatures, book, fight, open } = view.campaign;
  const [swingAt, setSwingAt] = useState(0);
  const [extra, setExtra] = useState(false);
  const [all, setAll] = useState(false);
  const [chosen, setChosen] = useState(ORDINARY);

  const target = targets.find((name) => name !== attacker.name) ?? '';
  const options = chosen.usedOn && chosen.usedOn !== target ? ORDINARY : chosen;
  const { switched, toHit, toDamage, bystander } = options;
  const choose = (changes: Partial<typeof ORDINARY>) => setChosen({ ...options, ...changes });
  const swings = swingsOf(attacker, extra);
  const swing = swings[swingAt] ?? swings[0]!;
  const count = swings.filter(({ option }) => option === swing.option).length;
  const hasPrecision = attacker.weapons.some(({ precision, option }) => precision && option === swing.option);
  const isFlatFooted = switched['flat-footed'] ?? open.yetToAct().includes(target);
  const precision = hasPrecision && (isFlatFooted || switched['coup de grace'] === true);
  const flags = Object.entries({ 'flat-footed': isFlatFooted, precision, ...switched }).flatMap(([flag, on]) =>
    on ? flag : [],
  );
  const coupDeGrace = flags.includes('coup de grace');
  const offersAll = count > 1 && !coupDeGrace && swings[swingAt - 1]?.option !== swing.option;
  const full = all && offersAll;
  const isLast = full || coupDeGrace || swings[swingAt + 1]?.option !== swing.option;
  const feat = attacker.weapons[swing.weapon]?.power;
  const blocks = allowsBlocking(book.rules);
  const request: AttackRequest = {
    attacker: attacker.name,
    target,
    weapon: swing.weapon,
    ...(full ? { full, extraSwing: extra } : { bonus: swing.bonus }),
    attackBonus: typed(toHit) as number,
    damageBonus: typed(toDamage) as number,
    precision: flags.includes('precision'),
    flatFooted: flags.includes('flat-footed'),
    block: flags.includes('block'),
    coupDeGrace,
    bystander,
    // Out of a fight, nothing says that an earlier swing has paid.
    pay: isLast || (fight !== undefined && !costWouldTell(view.campaign, attacker)),
  };

  function toggle(flag: string) {
    const cleared = flag === 'modifiers' && { toHit: '', toDamage: '', bystander: '' };
    choose({ switched: { ...switched, [flag]: !flags.includes(flag) }, ...cleared });
  }

  function done() {
    if (isLast) return onEntered();
    setSwingAt(swingAt + 1);
    choose({ usedOn: target });
  }

  const label = ({ weapon, bonus, modifier }: SwingStatus) =>
    `${attacker.weapons[weapon]?.name} ${bonus === undefined ? '' : signed(bonus + modifier)}`.trim();
  const chip = (flag: string) => (
    <Chip on={flags.includes(flag)} onToggle={() => toggle(flag)}>
      {flag}
    </Chip>
  );
  return (
    <>
      <div class="row bare">
        {children}
        <SelectField
          label="With"
          value={String(swingAt)}
          onValue={(at) => setSwingAt(Number(at))}
          choices={swings.map((it, at): Choice => [String(at), label(it)])}
        />
      </div>
      <DiceForm
        {...view}
        subject={JSON.stringify([target, swingAt, full, coupDeGrace])}
        options={JSON.stringify([{ ...request, pay: true }, feat && has(attacker, feat.toLowerCase())])}
        prompt={!target && `No target yet. Pick whom ${attacker.name} attacks.`}
        label={`${attacker.name} hits ${target}`}
        resolve={(now, rolled) => now.open.attack({ ...request, ...rolled })}
        affected={attacker.effects.length > 0}
        takesTotal={!full}
        onDone={done}
      >
        <div class="chips strip" role="group" aria-label="This attack">
          {offersAll && (
            <Chip on={all} onToggle={() => setAll(!all)}>
              {count > 2 ? `all ${count}` : 'both'} swings
            </Chip>
          )}
          {feat && <PowerSwitch {...view} attacker={attacker} feat={feat} />}
          {hasPrecision && chip('precision')}
          {chip('modifiers')}
          {chip('flat-footed')}
          {blocks && chip('block')}
          {chip('coup de grace')}
          {attacker.swings.length > 0 && !has(attacker, 'staggered') && (
            <Chip on={extra} onToggle={() => setExtra(!extra)}>
              extra swing
            </Chip>
          )}
        </div>
        <div class="row" hidden={!flags.includes('modifiers')}>
          <TextField label="To hit" placeholder="+2" value={toHit} onValue={(value) => choose({ toHit: value })} />
          <TextField
            label="To damage"
            placeholder="+4"
            value={toDamage}
            onValue={(value) => choose({ toDamage: value })}
          />
          {blocks && (
            <SelectField
              label="Bystander"
              value={bystander}
              onValue={(value) => choose({ bystander: value })}
              choices={[['', 'none'], ...namesOf(creatures.filter(isInPlay))]}
            />
          )}
        </div>
      </DiceForm>
    </>
  );
}
