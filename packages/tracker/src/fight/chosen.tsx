import type { CreatureStatus, EntryRequest, Range, WeaponStatus } from '@woundbook/engine';
import { ROSTER_COLUMNS } from '@woundbook/engine/sheet';
import { poolFacts, PoolBars, signed } from '@woundbook/ui';
import { rosterEntries } from '@woundbook/workbook';
import { useMemo } from 'preact/hooks';
import { Button, Remarks, type ViewProps } from '../controls.tsx';
import { namesOf } from '../creatures.ts';
import { StatBlockButton } from '../library/stat-block.tsx';
import { remarkOnCard, someNames } from '../wording.ts';
import { ActionButtons, type ChooseAction } from './actions.tsx';
import { FirstAid } from './due.tsx';
import { rowsOf } from './entry.ts';
import { HideButton } from './sharing.tsx';
import { defenceLine } from './tags.tsx';
import { Uses } from './uses.tsx';

interface Props extends ViewProps {
  /** Those who are picked, or else whoever's turn it is. */
  readonly creatures: readonly CreatureStatus[];
  readonly onAction: ChooseAction;
  readonly onEntered: () => void;
}

const PRINTED = ['dr', 'resist', 'immune', 'vulnerable', 'regeneration', 'fastHealing', 'sr', 'traits'] as const;

/** What the roster says of a creature that its figures do not. */
function printedFacts([header = [], ...rows]: Range, { row }: CreatureStatus) {
  const [entry] = rosterEntries([header, rows[row - 2] ?? []]);
  return PRINTED.flatMap((key) => (entry?.[key] ? [[ROSTER_COLUMNS[key].headers[0], entry[key]] as const] : []));
}

/** `+11 (1d4+4/19-20 plus grab)`, as the books write it. */
function weaponText({ bonuses, damage, threat, multiplier, riders }: WeaponStatus): string {
  const [base, ...extra] = damage.split(' plus ');
  const critical = `${threat < 20 ? `/${threat}-20` : ''}${multiplier === 2 ? '' : `/×${multiplier}`}`;
  // A shadow's touch is all rider.
  const dealt = /^0\b/.test(damage) && riders.length > 0 ? [] : [base + critical];
  return `${bonuses.map(signed).join('/')} (${[...dealt, ...extra, ...riders].join(' plus ')})`;
}

/** Only what it has. */
function factsOf({ weapons, actions, cmb, cmd, losses, effects }: CreatureStatus): (readonly [string, string])[] {
  const manoeuvres = [cmb !== undefined && `CMB ${signed(cmb)}`, cmd !== undefined && `CMD ${cmd}`].filter(Boolean);
  return [
    ...weapons.map((it) => [it.name, weaponText(it)] as const),
    ...actions.flatMap(({ name, text, byItself }) => (byItself ? [[name, `(${text})`] as const] : [])),
    ...(manoeuvres.length > 0 ? [['Manoeuvres', manoeuvres.join(', ')] as const] : []),
    ...losses.map(
      ({ score, kind, points, now }) =>
        [`${score} ${kind}`, now === undefined ? `${points}` : `${points}, so ${score} ${now}`] as const,
    ),
    ...effects.map(({ text, changes, left }) => [text, [changes, left].filter(Boolean).join('; ')] as const),
  ];
}

function Moves({ session, campaign: { fight }, creatures, onEntered }: Props) {
  const names = namesOf(creatures);
  const place = fight?.order.find((turn) => turn.names.some((name) => names.includes(name)));
  const together = place?.names.length === names.length && names.every((name) => place.names.includes(name));
  const button = (label: string, entry: EntryRequest) => (
    <Button
      class="chip"
      onPress={() => {
        void session.log(rowsOf({ targets: names, ...entry }), `${label}: ${someNames(names)}`);
        onEntered();
      }}
    >
      {label}
    </Button>
  );
  return (
    <>
      {button('Bench', { event: 'leave' })}
      {place?.initiative !== undefined &&
        !together &&
        button(names.length > 1 ? 'Act together' : 'Act alone', { event: 'initiative', amount: place.initiative })}
      <HideButton session={session} creatures={creatures} />
    </>
  );
}

/** All that is known of the creature in hand. */
export function Chosen(props: Props) {
  const [creature, another] = props.creatures;
  const { roster } = props.campaign.book;
  const printed = useMemo(() => (creature ? printedFacts(roster, creature) : []), [roster, creature?.row]);
  if (!creature) return <p class="chosen panel aside">Pick a creature to see its attacks, effects and reminders.</p>;
  return (
    <section class="chosen panel stack" aria-label="Chosen creature" tabIndex={0}>
      <h2>
        {someNames(namesOf(props.creatures))} {!another && <small>{creature.side}</small>}
      </h2>
      {!another && (
        <>
          <div class="wb-pools" key={creature.name}>
            <PoolBars pools={creature.pools} />
          </div>
          <p class="aside">{[defenceLine(creature, true), ...poolFacts(creature)].filter(Boolean).join(' · ')}</p>
          <ul class="facts">
            {[...factsOf(creature), ...printed].map(([name, text]) => (
              <li>
                <b>{name}</b> {text}
              </li>
            ))}
            {creature.leftOut[0] && (
              <li>
                <b>Left for you to run</b> {creature.leftOut.join('; ')}
              </li>
            )}
          </ul>
          <Uses session={props.session} creature={creature} />
          <Remarks kind="aside" texts={creature.remarks.map(remarkOnCard)} />
        </>
      )}
      <div class="chips">
        {!another && <FirstAid {...props} creature={creature} />}
        {!another && <ActionButtons user={creature} onAction={props.onAction} />}
        {!another && <StatBlockButton session={props.session} creature={creature} />}
        <Moves {...props} />
      </div>
    </section>
  );
}
