import type { Consequence, CreatureAction } from '../creature/consequence.ts';
import type { Creature } from '../creature/creature.ts';
import { DESCRIPTORS } from '../creature/descriptors.ts';
import { effectText } from '../creature/effect.ts';
import { saveText } from '../creature/save.ts';
import { LIMITS } from '../input/limits.ts';
import type { Cells, Context, Observer } from '../rules/action/context.ts';
import { casterLevelOf, isEnergy, type ActionPart } from '../rules/action/part.ts';
import type { SaveRoll, Share } from '../rules/common/saves.ts';
import { durationAmount } from '../rules/log/duration.ts';
import type { EventName } from '../rules/log/event-name.ts';
import type { Fighter } from '../rules/rule-set.ts';
import type { LogEntry } from './log-columns.ts';
import type { NameList } from './name-list.ts';
import { sourceOf, writeHit } from './write-hit.ts';

/** A 0 would read as a blank. */
const amountCell = (amount: number) => amount || 'zero';

/** The words for what it is, as far as its event takes them under this rule set. */
function descriptorsOf({ event, descriptors = [] }: Consequence, { body }: Fighter): string[] {
  const { details = [] } = body.rules.events.find(({ name }) => name === event) ?? {};
  return descriptors.filter((it) => DESCRIPTORS.find(it) ?? details.some((word) => word === it));
}

/** Every cell but the save and its roll. */
function writePart(part: ActionPart, target: Fighter, share: Share, user: Creature | undefined): LogEntry {
  const { consequence, strike, amount, dice, atWounds } = part;
  const source = user?.name ?? '';
  const rolled = part.rollsFirst || share !== 'none';
  if (strike?.wielded) return writeHit(strike, target, sourceOf(user, strike.weapon));
  const row = { target: target.body.creature.name, event: consequence.event as EventName };
  if (consequence.event === 'effect') {
    const time = rolled && amount < Infinity && { amount: durationAmount(amount) };
    return { ...row, ...time, details: effectText(consequence.effect), ...(source && { source }) };
  }
  const said = descriptorsOf(consequence, target);
  if (strike) {
    // On an attack roll, a Source would lend the hit what its weapon overcomes.
    const hit = writeHit(strike, target, strike.hit.attackRoll ? '' : source);
    return said.length > 0 ? { ...hit, details: [hit.details ?? [], said].flat().join(', ') } : hit;
  }
  if (consequence.event === 'temp') return { ...row, amount: amountCell(amount), source: part.name };
  const swarmed = part.area && target.pools.modifiers.creature.traits.has('swarm') && isEnergy(consequence);
  const level = atWounds && casterLevelOf(consequence);
  const words = [
    consequence.event === 'heal' && 'positive',
    atWounds && 'wounds',
    level && `caster level ${level}`,
    swarmed && 'area',
  ];
  const details = [...words.filter(Boolean), ...said].join(', ');
  return {
    ...row,
    ...(atWounds ? !level && { dice: dice!.text } : rolled && { amount: amountCell(amount) }),
    ...(details && { details }),
    ...(source && { source }),
  };
}

/** A row cannot say this save beside what it left, so it says only what was left. */
function leavesOutSave(consequence: Consequence): boolean {
  const effect = consequence.event === 'effect' ? consequence.effect : undefined;
  return consequence.save?.result === 'leaves' || (effect?.changes.ongoing ?? effect?.rolled) !== undefined;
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

  did({ body }: Fighter, cells: Cells): void {
    this.entries.push({ target: this.#list.spell(body.creature.name), ...cells });
  }

  reached(part: ActionPart, target: Fighter, save: SaveRoll | undefined, share: Share, { user }: Context): void {
    const { consequence, strike, rollsFirst } = part;
    const bare = leavesOutSave(consequence);
    if (consequence.event === 'deed' || (share === 'none' && (bare || (strike && !rollsFirst)))) return;
    let entry = writePart(part, target, share, user?.body.creature);
    if (bare && consequence.event === 'effect') {
      const { effect, rounds } = part.started(share === 'half');
      entry = { ...entry, ...(rounds < Infinity && { amount: durationAmount(rounds) }), details: effectText(effect) };
    } else if (!bare && part.consequence.save && save !== undefined) {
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
