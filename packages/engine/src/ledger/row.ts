import { purposeOf, type RollPurpose } from '../chance/purpose.ts';
import type { Weapon } from '../creature/creature.ts';
import type { Dice } from '../dice/index.ts';
import { readText, type Cell } from '../input/cell.ts';
import type { Problem } from '../input/problem.ts';
import { dicePartsOf, type DicePart } from '../rules/common/hit.ts';
import type { SaveRoll } from '../rules/common/saves.ts';
import { needed } from '../rules/common/wording.ts';
import type { AmountPart, Row } from '../rules/log/event.ts';
import type { Member } from './member.ts';
import { Memo } from './memo.ts';
import { findWeapon, weaponsOf, type Names } from './names.ts';
import { LoggedRolls } from './rolls.ts';
import type { TurnOrder } from './turn-order.ts';

/** A die that a row needs and does not have. */
export interface RollNeeded {
  /** What it is for: `stay conscious`. */
  readonly name: string;
  readonly purpose: RollPurpose;
  readonly dice: string;
  readonly min: number;
  readonly max: number;
  /** Whose die it is or, for an attack roll, whom it is against. */
  readonly creature?: string;
}

/** What a remark knows of itself besides its words. */
export type RemarkDetail = Partial<Pick<Problem, 'code' | 'column' | 'suggestion'>>;

/** Something to tell the GM of one target, once the row is known to apply. */
export interface Remark extends RemarkDetail {
  readonly member: Member;
  readonly kind: Problem['kind'];
  /** A clause, without its capital and full stop. */
  readonly text: string;
  readonly roll?: RollNeeded;
}

export function remarkAsProblem({ member, kind, text, code, column, suggestion }: Remark, row: number): Problem {
  return {
    kind,
    code: code ?? (kind === 'problem' ? 'missing' : 'to-do'),
    table: 'log',
    row,
    ...(column && { column }),
    creature: member.name,
    ...(suggestion && { suggestion }),
    message: `${text.charAt(0).toUpperCase()}${text.slice(1)}.`,
  };
}

export function rollNeeded(name: string, { text, min, max }: Dice): RollNeeded {
  return { name, purpose: purposeOf(name), dice: text, min, max };
}

/** `Troll`, or `Troll: claw` or `Troll (claw)` for one attack of several. */
function readSourceWeapon(source: string, names: Names): { weapon?: Weapon; doubt?: string; detail?: RemarkDetail } {
  const attacker = names.source(source);
  if (!attacker) {
    const at = Math.max(source.lastIndexOf(':'), source.lastIndexOf('('));
    const owner = at > 0 ? names.source(source.slice(0, at)) : undefined;
    if (owner) return { weapon: findWeapon(owner, source.slice(at + 1), "Source's attack") };
    const suggestion = source && names.nearestSource(at > 0 ? source.slice(0, at) : source);
    if (!suggestion) return {};
    const doubt = `Source "${source}" is nobody in the roster, so no attack was taken from it; write "${suggestion}" if that is who it means`;
    return { doubt, detail: { code: 'near-miss', suggestion } };
  }
  const [weapon, ...others] = weaponsOf(attacker);
  const counts = (it: Weapon) => JSON.stringify([it.multiplier, dicePartsOf(it.damage)]);
  const other = weapon && others.find((it) => counts(it) !== counts(weapon));
  if (!other) return { weapon };
  return {
    weapon,
    detail: { code: 'assumed', suggestion: `${source}: ${weapon.name}` },
    doubt: `Source was taken to mean "${source}: ${weapon.name}"; write that, or "${source}: ${other.name}"`,
  };
}

/** The row being applied. One serves a whole replay. */
export class CurrentRow implements Row {
  amount: number | undefined;
  parts: readonly AmountPart[] | undefined;
  dice: readonly DicePart[] | undefined;
  sourceCell: Cell;
  halved = false;
  /** The target being dealt with. */
  member: Member | undefined;
  readonly remarks: Remark[] = [];
  readonly chance = new LoggedRolls((name, dice, need) => {
    const text = `roll ${dice.text} to ${name}${need === undefined ? '' : ` (${needed(need)})`} and put it in Roll`;
    const roll = { ...rollNeeded(name, dice), creature: this.member?.name };
    this.#remark('reminder', text, { code: 'roll-needed', column: 'roll', roll });
  });
  readonly #weaponOf: Memo<ReturnType<typeof readSourceWeapon>>;

  readonly #scene: { readonly order: TurnOrder };

  constructor(names: Names, scene: { readonly order: TurnOrder }) {
    this.#scene = scene;
    this.#weaponOf = new Memo((cell) => readSourceWeapon(readText('Source', cell), names));
  }

  get source(): string {
    return readText('Source', this.sourceCell);
  }

  get turn(): readonly string[] {
    return this.#scene.order.acting.map(({ name }) => name);
  }

  saveRoll(name: string, need: number | undefined): SaveRoll | undefined {
    return this.chance.save(name, need);
  }

  attackOfSource(): Weapon | undefined {
    return this.#weaponOf.get(this.sourceCell).weapon;
  }

  weapon(): Weapon | undefined {
    const { weapon, doubt, detail } = this.#weaponOf.get(this.sourceCell);
    if (doubt && this.remarks.at(-1)?.text !== doubt) this.remind(doubt, { ...detail, column: 'source' });
    return weapon;
  }

  remind(text: string, detail?: RemarkDetail): void {
    this.#remark('reminder', text, detail);
  }

  flag(text: string, detail?: RemarkDetail): void {
    this.#remark('problem', text, detail);
  }

  /** For a row whose side or `all` was surely meant to reach someone who is away. */
  remindOfAbsence(member: Member): void {
    const suggestion = member.encounter || member.name;
    const text = `a side or "all" reaches only those present, and ${member.name} is away; write "${suggestion}" to reach it`;
    this.remarks.push({ member, kind: 'reminder', text, code: 'assumed', column: 'target', suggestion });
  }

  #remark(kind: Remark['kind'], text: string, detail?: RemarkDetail & Pick<Remark, 'roll'>): void {
    if (this.member) this.remarks.push({ member: this.member, kind, text, ...detail });
  }
}
