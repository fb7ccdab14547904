import type { CreatureStatus } from '@woundbook/engine';
import { POOL_HEADERS } from '@woundbook/engine/sheet';

/** The pool that goes before wounds, under either rule set. */
function stamina({ vigor, maxVigor, hp, maxHp }: CreatureStatus) {
  return vigor === undefined
    ? { label: POOL_HEADERS.hp, now: hp ?? 0, most: maxHp ?? 0 }
    : { label: POOL_HEADERS.vigor, now: vigor, most: maxVigor ?? 0 };
}

interface BarProps {
  readonly label: string;
  readonly now: number;
  readonly most: number;
  readonly temp: number | undefined;
  readonly mark?: number | undefined;
  readonly kind: string;
}

function Bar({ label, now, most, temp, mark, kind }: BarProps) {
  const share = (value: number) => `${most > 0 ? Math.max(0, Math.min(100, (100 * value) / most)) : 0}%`;
  return (
    <span class={`pool ${kind}`} style={`--share:${share(now)};${mark ? `--mark:${share(mark)}` : ''}`}>
      {`${label} `}
      <b>{`${now}/${most}${temp ? ` +${temp}` : ''}`}</b>
    </span>
  );
}

export function Pools({ creature }: { creature: CreatureStatus }) {
  const { wounds = 0, maxWounds = 0, temp, tempWounds, threshold } = creature;
  return (
    <span class="pools">
      <Bar kind="stamina" {...stamina(creature)} temp={temp} />{' '}
      <Bar kind="wounds" label={POOL_HEADERS.wounds} now={wounds} most={maxWounds} temp={tempWounds} mark={threshold} />
    </span>
  );
}

const SHIFTING = ['vigor', 'hp', 'temp', 'wounds', 'tempWounds', 'armorHp', 'blockHp'] as const;
const SHIFTS_SHOWN = 8;

/** `Ash: Vigor 14 → 0, Wounds 21 → 18` for each creature that an entry would change. */
export function Shifts({ before, after }: { before: readonly CreatureStatus[]; after: readonly CreatureStatus[] }) {
  const shifts = before.flatMap((was, at) => {
    const pools = SHIFTING.filter((pool) => was[pool] !== after[at]?.[pool]);
    const moves = pools.map((pool) => `${POOL_HEADERS[pool]} ${was[pool]} → ${after[at]?.[pool]}`);
    return moves.length > 0 ? [`${was.name}: ${moves.join(', ')}`] : [];
  });
  return (
    <>
      {shifts.slice(0, SHIFTS_SHOWN).map((shift) => (
        <p class="shift">{shift}</p>
      ))}
      {shifts.length > SHIFTS_SHOWN && <p class="shift">And {shifts.length - SHIFTS_SHOWN} more.</p>}
    </>
  );
}
