import type { Roll } from '../chance/chance.ts';
import type { Weapon } from '../creature/creature.ts';
import type { Dice } from '../dice/index.ts';
import { readText, type Cell } from '../input/cell.ts';
import type { Problem } from '../input/problem.ts';
import { capitalised } from '../input/words.ts';
import type { DicePart } from '../rules/common/hit.ts';
import type { SaveRoll } from '../rules/common/saves.ts';
import { needed } from '../rules/common/wording.ts';
import type { Moment } from '../rules/effects/running.ts';
import type { AmountPart, Row } from '../rules/log/event.ts';
import type { Member } from './member.ts';
import { Memo } from './memo.ts';
import type { Names } from './names.ts';
import { LoggedRolls, saysSaved } from './rolls.ts';
import { readSource, weaponsOf, type Source } from './source.ts';
import { momentOf, type TurnOrder } from './turn-order.ts';

/** A die that a row needs and does not have. */
export interface RollNeeded extends Roll {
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
    message: `${capitalised(text)}.`,
  };
}

export function rollNeeded({ name, purpose }: Roll, { text, min, max }: Dice): RollNeeded {
  return { name, purpose, dice: text, min, max };
}

/** The row being applied. One serves a whole replay. */
export class CurrentRow implements Row {
  amount: number | undefined;
  parts: readonly AmountPart[] | undefined;
  dice: readonly DicePart[] | undefined;
  multiplier = 0;
  #sourceCell: Cell;
  halved = false;
  /** The target being dealt with. */
  member: Member | undefined;
  readonly ridersInRoster: boolean;
  readonly remarks: Remark[] = [];
  readonly chance = new LoggedRolls((asked, dice, need) => {
    const text = `roll ${dice.text} to ${asked.name}${need === undefined ? '' : ` (${needed(need)})`} and put it in Roll`;
    const roll = { ...rollNeeded(asked, dice), creature: this.member?.name };
    this.#remark('reminder', text, { code: 'roll-needed', column: 'roll', roll });
  });
  readonly #sources: Memo<Source>;
  /** A hit asks after its source several times. */
  #lastSource: Source | undefined;
  readonly #scene: { readonly order: TurnOrder };

  constructor(names: Names, scene: { readonly order: TurnOrder; readonly everyone: readonly Member[] }) {
    this.ridersInRoster = scene.everyone.some((member) => weaponsOf(member).some(({ riders }) => riders.length > 0));
    this.#scene = scene;
    this.#sources = new Memo('source', (cell) => readSource(readText('Source', cell), names));
  }

  /** Starts on another row. */
  begin(source: Cell): void {
    this.#sourceCell = source;
    this.#lastSource = this.member = undefined;
  }

  get source(): string {
    return readText('Source', this.#sourceCell);
  }

  /** The one creature that `Source` names, if it names one. */
  get attacker(): string | undefined {
    return this.#source().owner;
  }

  get moment(): Moment {
    return momentOf(this.#scene.order);
  }

  saveRoll(roll: Roll, need: number | undefined): SaveRoll | undefined {
    return this.chance.save(roll, need);
  }

  attacksOfSource(): readonly Weapon[] {
    return this.#source().weapons;
  }

  weapon(differs?: (usual: Weapon, other: Weapon) => boolean): Weapon | undefined {
    const { weapons, meant, other: withOtherDice } = this.#source();
    const [usual] = weapons;
    const other = usual && (differs ? weapons.find((it) => it !== usual && differs(usual, it)) : withOtherDice);
    const said = (other ?? meant) && this.#hasRemindedOfSource();
    if (said) return usual;
    if (meant) {
      const text = `Source "${this.source}" is nobody in the roster, so no attack was taken from it; write "${meant}" if that is who it means`;
      this.remind(text, { code: 'near-miss', column: 'source', suggestion: meant });
    } else if (other) {
      const suggestion = `${this.source}: ${usual.name}`;
      const text = `Source was taken to mean "${suggestion}"; write that, or "${this.source}: ${other.name}"`;
      this.remind(text, { code: 'assumed', column: 'source', suggestion });
    }
    return usual;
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

  /** For a row whose details have no save. */
  remindOfStraySave(roll: string, member: Member | undefined): void {
    if (!member || !saysSaved(roll)) return;
    const text = '"saved" in Roll changes nothing, since Details has no save; add one, such as "Reflex half"';
    this.remarks.push({ member, kind: 'reminder', text, code: 'contradiction', column: 'roll' });
  }

  #source(): Source {
    return (this.#lastSource ??= this.#sources.get(this.#sourceCell));
  }

  /** A target's remarks are the last ones. */
  #hasRemindedOfSource(): boolean {
    return this.remarks.slice(-4).some(({ member, column }) => member === this.member && column === 'source');
  }

  #remark(kind: Remark['kind'], text: string, detail?: RemarkDetail & Pick<Remark, 'roll'>): void {
    if (this.member) this.remarks.push({ member: this.member, kind, text, ...detail });
  }
}
