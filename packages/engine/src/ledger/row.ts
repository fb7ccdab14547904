import type { Weapon } from '../creature/creature.ts';
import type { Dice } from '../dice/index.ts';
import { readText, type Cell } from '../input/cell.ts';
import { dicePartsOf, type DicePart } from '../rules/common/hit.ts';
import { needed } from '../rules/common/wording.ts';
import type { AmountPart, Row } from '../rules/log/event.ts';
import type { Member } from './member.ts';
import { Memo } from './memo.ts';
import { findWeapon, weaponsOf, type Names } from './names.ts';
import { LoggedRolls } from './rolls.ts';

/** A die that a row needs and does not have. */
export interface RollNeeded {
  /** What it is for: `stay conscious`. */
  readonly name: string;
  readonly dice: string;
  readonly min: number;
  readonly max: number;
}

/** Something to tell the GM of one target, once the row is known to apply. */
export interface Remark {
  readonly member: Member;
  readonly kind: 'reminders' | 'problems';
  readonly text: string;
  readonly roll?: RollNeeded;
}

export function rollNeeded(name: string, { text, min, max }: Dice): RollNeeded {
  return { name, dice: text, min, max };
}

/** `Troll`, or `Troll: claw` or `Troll (claw)` for one attack of several. */
function readSourceWeapon(source: string, names: Names): { weapon?: Weapon; doubt?: string } {
  const attacker = names.source(source);
  if (!attacker) {
    const at = Math.max(source.lastIndexOf(':'), source.lastIndexOf('('));
    const owner = at > 0 ? names.source(source.slice(0, at)) : undefined;
    return owner ? { weapon: findWeapon(owner, source.slice(at + 1), "Source's attack") } : {};
  }
  const [weapon, ...others] = weaponsOf(attacker);
  const counts = (it: Weapon) => JSON.stringify([it.multiplier, dicePartsOf(it.damage)]);
  const other = weapon && others.find((it) => counts(it) !== counts(weapon));
  if (!other) return { weapon };
  return {
    weapon,
    doubt: `Source was taken to mean "${source}: ${weapon.name}"; write that, or "${source}: ${other.name}"`,
  };
}

/** The row being applied. One serves a whole replay. */
export class CurrentRow implements Row {
  amount: number | undefined;
  parts: readonly AmountPart[] | undefined;
  dice: readonly DicePart[] | undefined;
  sourceCell: Cell;
  /** The target being dealt with. */
  member: Member | undefined;
  readonly remarks: Remark[] = [];
  readonly chance = new LoggedRolls((name, dice, need) => {
    const text = `roll ${dice.text} to ${name}${need === undefined ? '' : ` (${needed(need)})`} and put it in Roll`;
    this.#remark('reminders', text, rollNeeded(name, dice));
  });
  readonly #weaponOf: Memo<ReturnType<typeof readSourceWeapon>>;

  constructor(names: Names) {
    this.#weaponOf = new Memo((cell) => readSourceWeapon(readText('Source', cell), names));
  }

  get source(): string {
    return readText('Source', this.sourceCell);
  }

  weapon(): Weapon | undefined {
    const { weapon, doubt } = this.#weaponOf.get(this.sourceCell);
    if (doubt && this.remarks.at(-1)?.text !== doubt) this.remind(doubt);
    return weapon;
  }

  remind(text: string): void {
    this.#remark('reminders', text);
  }

  flag(text: string): void {
    this.#remark('problems', text);
  }

  #remark(kind: Remark['kind'], text: string, roll?: RollNeeded): void {
    if (this.member) this.remarks.push({ member: this.member, kind, text, roll });
  }
}
