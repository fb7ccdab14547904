import type { Weapon } from '../../creature/creature.ts';
import { isPhysical, isWeaponType, type DamageType } from '../../creature/damage-types.ts';
import { refuseCell } from '../../input/refusal.ts';
import { capitalised, list } from '../../input/words.ts';
import { isImmuneToCriticals } from '../common/defences.ts';
import {
  addPart,
  dicePartsOf,
  Hit,
  physicalTypes,
  totalOf,
  weaponTypeOf,
  type DamagePart,
  type DicePart,
} from '../common/hit.ts';
import type { Pools } from '../common/pools.ts';
import { COMMON } from '../common/wording.ts';
import type { Modifiers } from '../effects/modifiers.ts';
import type { Trace } from '../trace.ts';
import { fillsArea, type Details } from './details.ts';
import { amountOf, type AmountPart, type Row } from './event.ts';
import { addSourceQualities, attackDealing, isAllEnergy } from './source-attack.ts';
import { checkSplit, SPLIT } from './split.ts';

const MATERIALS = ['silver', 'cold iron', 'adamantine'];

/** Turns log rows with the same `Details` into hits. */
export class HitReader {
  readonly #details: Details;
  readonly #flags = new Hit();
  readonly #energies: readonly DamageType[];
  readonly #physical: boolean;
  readonly #spell: boolean;
  readonly #plainType: DamageType;
  /** A spell or a fall owes nothing to the weapon that `Source` carries. */
  readonly #usesWeapon: boolean;
  readonly #energyIsSpell: boolean;
  readonly #saysAttack: boolean;
  readonly #ridersLogged: boolean;
  readonly unmultiplied: boolean;

  /** Under `energyIsSpell`, damage that is all energy takes nothing from an attack of `Source` that does not deal it. */
  constructor(details: Details, { energyIsSpell = true } = {}) {
    const { words, types, qualities } = details;
    const flags = this.#flags;
    this.#details = details;
    this.#energyIsSpell = energyIsSpell;
    this.#spell = words.has('spell') || words.has('disintegrate') || types.includes('spell');
    this.#energies = types.filter((type) => !isWeaponType(type) && type !== 'spell');
    this.#physical =
      !this.#spell &&
      (types.includes('weapon') ||
        physicalTypes(qualities).length > 0 ||
        MATERIALS.some((it) => qualities.includes(it)));
    this.#plainType = this.#spell ? 'spell' : weaponTypeOf(qualities);
    this.unmultiplied = words.has('unmultiplied');
    flags.critical = words.has('crit') || words.has('coup de grace');
    flags.threat = flags.critical || words.has('threat');
    flags.surprise = words.has('flat-footed') || words.has('helpless');
    flags.nonlethal = words.has('nonlethal');
    flags.half = words.has('half');
    flags.ranged = words.has('ranged');
    flags.block = words.has('block');
    flags.environment = words.has('environment');
    flags.area = fillsArea(details);
    flags.disintegrates = words.has('disintegrate');
    const rolled = flags.threat || words.has('attack');
    if (rolled && words.has('area'))
      refuseCell('details', details.text, 'an attack roll or an area, not both', { code: 'contradiction' });
    flags.attackRoll =
      rolled ||
      !(
        words.has('area') ||
        words.has('automatic') ||
        flags.environment ||
        flags.half ||
        ((this.#spell || details.save) && !flags.ranged)
      );
    this.#usesWeapon = flags.attackRoll && !this.#spell;
    this.#saysAttack = rolled || flags.ranged;
    this.#ridersLogged = !this.#usesWeapon || words.has('riders logged');
  }

  /**
   * Everything about the hit but its dice and multiplier, which most hits never need.
   * Unless the amount is the weapon's damage `alone`, it has to be split wherever that matters to the target.
   */
  hit(row: Row, target: Modifiers, alone = false, amount = amountOf(row, 'the damage')): Hit {
    const flags = this.#flags;
    const hit = new Hit();
    hit.attackRoll = flags.attackRoll;
    hit.threat = flags.threat;
    hit.critical = flags.critical;
    hit.surprise = flags.surprise;
    hit.nonlethal = flags.nonlethal;
    hit.half = flags.half || row.halved;
    hit.area = flags.area;
    hit.disintegrates = flags.disintegrates;
    hit.ranged = flags.ranged;
    hit.block = flags.block;
    hit.environment = flags.environment;
    hit.qualities = this.#details.qualities;
    if (row.dice) this.#addDiceTypes(hit, row.dice);
    if (row.parts) this.#split(hit, row, row.parts);
    else hit.parts = [{ type: this.#typeOf(this.#ownEnergies(row), row.dice?.[0]), amount }];
    if (this.#usesWeapon && isAllEnergy(hit))
      hit.attackRoll = this.#saysAttack || attackDealing(hit, row) !== undefined;
    if (this.#usesWeapon && hit.attackRoll && (!target.defenceless || target.creature.regeneration))
      addSourceQualities(hit, row, target);
    if (!alone) this.#checkCells(hit, row, target);
    return hit;
  }

  /** The multiplier in `Details`, else in `Dice`, else that of `Source`'s attack, else ×2. */
  addMultiplier(hit: Hit, row: Row): void {
    const { multiplier } = this.#details;
    hit.multiplier = multiplier || row.multiplier || this.#weaponOf(hit, row)?.multiplier || 2;
    if (multiplier && row.multiplier && multiplier !== row.multiplier) {
      const text = `Details says x${multiplier} and Dice says x${row.multiplier}; x${multiplier} was used`;
      row.remind(text, { code: 'contradiction', column: 'dice' });
    }
  }

  /** The row's dice, else those of `Source`'s attack. Returns whether there were any. */
  addDice(hit: Hit, row: Row): boolean {
    const weapon = row.dice ? undefined : this.#weaponOf(hit, row);
    const dice = weapon ? dicePartsOf(weapon.damage) : row.dice;
    if (!dice) return false;
    const inStep = row.parts?.length === dice.length ? row.parts : undefined;
    const first = hit.parts[0]?.type ?? 'weapon';
    hit.dice = dice.map(({ type, count, extra }, at) => ({
      type: type === 'weapon' ? (inStep?.[at]?.type ?? first) : type,
      count,
      extra,
    }));
    return true;
  }

  /** The log multiplies only the first part, and only when asked to. */
  multiply(hit: Hit, row: Row, trace?: Trace): void {
    const [part] = hit.parts;
    if (!this.unmultiplied || !part) return;
    const before = totalOf(hit);
    part.amount += (row.parts?.[0]?.amount ?? part.amount) * (hit.multiplier - 1);
    trace?.cite(COMMON.multiplied, before, totalOf(hit));
  }

  /** The log cannot tell what the damage was before the GM multiplied it, so it asks. */
  remindOfImmunity(hit: Hit, row: Row, pools: Pools): void {
    if (!hit.threat || this.unmultiplied || !isImmuneToCriticals(pools, hit)) return;
    row.remind('it is immune to critical hits, so enter the damage unmultiplied and add "unmultiplied" to Details', {
      column: 'details',
      suggestion: 'unmultiplied',
    });
  }

  /** A Source lends no rider, since most need a die and a save of their own. */
  remindOfRiders(hit: Hit, row: Row): void {
    if (!row.ridersInRoster || this.#ridersLogged || !hit.attackRoll) return;
    const all = (isAllEnergy(hit) ? attackDealing(hit, row) : row.attacksOfSource()[0])?.riders;
    // A manoeuvre that fails has no row.
    const riders = all?.filter((it) => it.event !== 'deed' || it.save);
    if (!riders?.length) return;
    const events = riders.map(
      (it) => `"${it.event === 'effect' ? it.effect.name : it.event === 'deed' ? it.name : it.event}"`,
    );
    row.remind(
      `${row.source}'s attack also brings ${list(events, 'and')}; log that as its own row, and add "riders logged" to this one's Details`,
      { column: 'details', suggestion: 'riders logged' },
    );
  }

  #weaponOf(hit: Hit, row: Row): Weapon | undefined {
    if (!this.#usesWeapon) return undefined;
    if (!isAllEnergy(hit)) return row.weapon();
    return attackDealing(hit, row) ?? (this.#energyIsSpell ? undefined : row.weapon());
  }

  /** `1d8+2 bludgeoning` overcomes DR as the word would in `Details`. */
  #addDiceTypes(hit: Hit, dice: readonly DicePart[]): void {
    for (const { type } of dice) {
      if (isPhysical(type)) hit.qualities = [...hit.qualities, type];
    }
  }

  #checkCells(hit: Hit, row: Row, target: Modifiers): void {
    const { added } = this.#details;
    for (const type of added) checkSplit('Details', type, hit, row, target);
    const { dice } = row;
    if (!dice) return;
    if (dice.length > 1) for (const { type } of dice) checkSplit('Dice', type, hit, row, target);
    const [rolled, dealt] = [dice[0]!.type, hit.parts[0]!.type];
    if (dice.length > 1 || rolled === 'weapon' || rolled === 'spell' || hit.parts.some(({ type }) => type === rolled))
      return;
    if (isWeaponType(rolled) && (isWeaponType(dealt) || dealt === 'spell')) return;
    row.remind(`Dice says ${rolled}, but the damage was taken as ${dealt}`, { code: 'contradiction', column: 'dice' });
  }

  /** The energies in `Details`, less any that `Dice` shows to be only added to a weapon's damage. */
  #ownEnergies({ dice, parts }: Row): readonly DamageType[] {
    const energies = this.#energies;
    if (energies.length === 0 || !dice || dice.length < 2 || !isWeaponType(dice[0]!.type) || this.#spell)
      return energies;
    const isSplit = parts !== undefined && parts.length > 1;
    return isSplit ? energies : energies.filter((energy) => !dice.some(({ type }) => type === energy));
  }

  #split(hit: Hit, row: Row, terms: readonly AmountPart[]): void {
    const unnamed = this.#ownEnergies(row).filter((type) => !terms.some((term) => term.type === type));
    const inStep = row.dice?.length === terms.length ? row.dice : undefined;
    const parts: DamagePart[] = [];
    const qualities = [...hit.qualities];
    terms.forEach(({ type, amount }, at) => {
      if (type === undefined && unnamed.length > 0 && terms.length > 1) this.#refuseMixed(unnamed);
      const named = type === 'weapon' ? weaponTypeOf(hit.qualities) : type;
      const resolved = named ?? this.#typeOf(unnamed, inStep?.[at] ?? row.dice?.[0]);
      addPart(parts, this.#spell && isWeaponType(resolved) && resolved !== 'precision' ? 'spell' : resolved, amount);
      if (isWeaponType(resolved)) qualities.push(resolved);
    });
    if (unnamed.some((type) => !parts.some((part) => part.type === type))) this.#refuseMixed(unnamed);
    hit.parts = parts;
    hit.qualities = qualities;
  }

  /** The type of an amount that names none. */
  #typeOf(energies: readonly DamageType[], dice: DicePart | undefined): DamageType {
    const energy = energies[0];
    if (energy === undefined) return dice && dice.type !== 'weapon' ? dice.type : this.#plainType;
    return energies.length > 1 || this.#physical ? this.#refuseMixed(energies) : energy;
  }

  #refuseMixed(energies: readonly DamageType[]): never {
    return refuseCell('details', this.#details.text, SPLIT, {
      cause: `which mixes damage types without saying how much is ${list(energies)}`,
      code: 'ambiguous',
    });
  }
}

/** `Critical ×3 for 31`, `Damage 8 slashing + 4 fire`. */
export function hitTitle(hit: Hit): string {
  const amount = hit.parts.map(({ type, amount }) => (type === 'weapon' ? amount : `${amount} ${type}`)).join(' + ');
  const kind = hit.threat
    ? `${hit.critical ? 'critical' : 'threat'} ×${hit.multiplier}`
    : hit.attackRoll
      ? 'hit'
      : 'damage';
  const title = `${hit.nonlethal ? 'nonlethal ' : ''}${kind} ${kind === 'damage' ? 'of' : 'for'} ${amount}`;
  return capitalised(title);
}
