import type { CreatureAction } from '../creature/consequence.ts';
import type { Creature } from '../creature/creature.ts';
import { effectText } from '../creature/effect.ts';
import { saveText } from '../creature/save.ts';
import { LIMITS } from '../input/limits.ts';
import type { Context, Observer } from '../rules/action/context.ts';
import { isEnergy, type ActionPart } from '../rules/action/part.ts';
import type { SaveRoll } from '../rules/common/saves.ts';
import { durationAmount } from '../rules/log/duration.ts';
import type { Fighter } from '../rules/rule-set.ts';
import type { LogEntry } from './log-columns.ts';
import type { NameList } from './name-list.ts';
import { sourceOf, writeHit } from './write-hit.ts';

/** A 0 would read as a blank. */
const amountCell = (amount: number) => amount || 'zero';

/** Every cell but the save and its roll. */
function writePart(part: ActionPart, target: Fighter, rolled: boolean, user: Creature | undefined): LogEntry {
  const { consequence, strike, amount, dice, atWounds } = part;
  const source = user?.name ?? '';
  if (strike?.wielded) return writeHit(strike, target, sourceOf(user, strike.weapon));
  // On an attack roll, a Source would lend the hit what its weapon overcomes.
  if (strike) return writeHit(strike, target, strike.hit.attackRoll ? '' : source);
  const row = { target: target.body.creature.name, event: consequence.event };
  if (consequence.event === 'effect') {
    const time = rolled && amount < Infinity && { amount: durationAmount(amount) };
    return { ...row, ...time, details: effectText(consequence.effect), ...(source && { source }) };
  }
  const swarmed = part.area && target.body.creature.traits.has('swarm') && isEnergy(consequence);
  const details = [consequence.event === 'heal' && 'positive', atWounds && 'wounds', swarmed && 'area']
    .filter(Boolean)
    .join(', ');
  return {
    ...row,
    ...(atWounds ? { dice: dice!.text } : rolled && { amount: amountCell(amount) }),
    ...(details && { details }),
    ...(consequence.event === 'temp' ? { source: part.name } : source && { source }),
  };
}

/** Turns actions and riders into log rows as they happen. Targets that fare alike but for their saves share a row. */
export class ActionWriter implements Observer {
  readonly entries: LogEntry[];
  readonly #list: NameList;
  #last: { part: ActionPart; cells: string; entry: LogEntry; names: string } | undefined;

  constructor(list: NameList, entries: LogEntry[] = []) {
    this.#list = list;
    this.entries = entries;
  }

  used({ body }: Fighter, { name }: CreatureAction, recharge: number | undefined): void {
    this.entries.push({ target: body.creature.name, event: 'use', details: name, ...(recharge && { roll: recharge }) });
  }

  reached(part: ActionPart, target: Fighter, save: SaveRoll | undefined, rolled: boolean, { user }: Context): void {
    const entry = writePart(part, target, rolled, user?.body.creature);
    if (part.consequence.save && save !== undefined) {
      const attack = part.strike?.hit.attackRoll && 'attack';
      entry.details = [entry.details, attack, saveText(part.consequence.save)].filter(Boolean).join(', ');
      entry.roll = typeof save === 'number' ? save : save ? 'saved' : 'failed';
    }
    const cells = JSON.stringify({ ...entry, target: undefined, roll: undefined });
    const last = this.#last;
    const name = this.#list.spell(target.body.creature.name);
    const names = `${last?.names}, ${name}`;
    const rolls = `${last?.entry.roll}, ${entry.roll}`;
    const overflows = names.length > LIMITS.cellText || rolls.length > LIMITS.cellText;
    if (
      overflows ||
      last?.part !== part ||
      last.cells !== cells ||
      last.entry !== this.entries.at(-1) ||
      part.strike?.hit.attackRoll
    ) {
      this.#last = { part, cells, entry, names: name };
      return void this.entries.push(entry);
    }
    last.entry.target = last.names = names;
    if (entry.roll !== undefined) last.entry.roll = rolls;
  }
}
