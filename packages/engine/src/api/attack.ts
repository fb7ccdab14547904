import { seededChance } from '../chance/seeded.ts';
import { SuppliedChance, Unrolled } from '../chance/supplied.ts';
import { parseAttacks } from '../creature/attack.ts';
import type { Weapon } from '../creature/creature.ts';
import { die } from '../dice/index.ts';
import { BONUS, readSeed, readText, readWhole, readYesNo } from '../input/cell.ts';
import { attempt, refuse, type Result } from '../input/refusal.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { LogEntry } from '../ledger/log-columns.ts';
import type { Member } from '../ledger/member.ts';
import { findWeapon, weaponsOf } from '../ledger/names.ts';
import { rollNeeded, type RollNeeded } from '../ledger/row.ts';
import { writeHit } from '../ledger/write-hit.ts';
import { hasOwnCoupDeGrace, resolveAttack, type AttackOutcome } from '../rules/attack/resolve.ts';
import { Strike } from '../rules/attack/strike.ts';
import { checkAction } from '../rules/log/shared-events.ts';
import { Trace, type Step } from '../rules/trace.ts';
import { checkKeys, open, type Campaign } from './input.ts';
import { previewEntries, type Explained } from './standing.ts';

/** One swing. For a full attack, make one for each of a weapon's bonuses. */
export interface AttackRequest {
  /** A name in the roster. Its conditions change the rolls. Leave it out for a trap or the like. */
  readonly attacker?: string;
  readonly target: string;
  /**
   * One of the attacker's weapons, by name or by index in its `weapons`; the first if not given.
   * Or any attack written out: `longsword +5 (1d8+2/19-20)`.
   */
  readonly weapon?: string | number;
  /** The attack bonus before conditions; the weapon's first if not given. */
  readonly bonus?: number;
  readonly flatFooted?: boolean;
  /** The target tries to block (`war`). */
  readonly block?: boolean;
  readonly coupDeGrace?: boolean;
  /** Who stands where a miss or graze would go (`war`). */
  readonly bystander?: string;
  /** Totals already rolled, in the order that they were asked for. A damage total includes its flat bonus. */
  readonly rolls?: readonly number[];
  /** Rolls whatever `rolls` does not supply. */
  readonly seed?: number | string;
}

/** The attack is waiting for a die. Ask again with it added to `rolls`. */
export interface AttackWaiting {
  readonly done: false;
  readonly needs: RollNeeded;
  /** The attack so far. */
  readonly text: string;
}

/** The attack is over. `creatures` and `lines` are as they will be once `entries` is added to the log. */
export interface AttackDone extends Explained {
  readonly done: true;
  readonly outcome: AttackOutcome;
  /** The d8 of a graze: 1 is back toward the attacker, and the rest go clockwise. */
  readonly scatter?: number;
  /** The dice, then what the hit did. */
  readonly text: string;
  /** The dice, step by step. */
  readonly steps: readonly Step[];
  readonly rolls: readonly number[];
  /** The log row for a hit; none for a miss. */
  readonly entries: readonly LogEntry[];
}

const KEYS = [
  'attacker',
  'target',
  'weapon',
  'bonus',
  'flatFooted',
  'block',
  'coupDeGrace',
  'bystander',
  'rolls',
  'seed',
];

function chooseWeapon(attacker: Member | undefined, choice: AttackRequest['weapon'] = 0): Weapon {
  const text = typeof choice === 'number' ? '' : readText('weapon', choice);
  const weapons = attacker ? weaponsOf(attacker) : [];
  if (/\(.*\d/.test(text))
    return parseAttacks(text, 'weapon')[0]?.[0] ?? refuse('weapon', text, 'an attack that deals damage');
  if (!attacker) refuse('weapon', text, 'an attacker, or an attack such as "longsword +5 (1d8+2)"');
  if (text) return findWeapon(attacker, text, 'weapon');
  if (weapons.length === 0)
    refuse(`${attacker.name}'s Attack`, '', 'an attack in the roster, such as "longsword +5 (1d8+2)"');
  return weapons[Number(choice)] ?? refuse('weapon', choice, `an index from 0 to ${weapons.length - 1}`);
}

function readAttack({ rules, names }: Ledger, request: AttackRequest) {
  checkKeys('attack', request, KEYS);
  const named = (key: 'attacker' | 'bystander') =>
    request[key] ? names.one(readText(key, request[key]), key) : undefined;
  const attacker = named('attacker');
  if (attacker) checkAction(attacker.body.creature, rules.conditions(attacker.pools, attacker.body), 'standard');
  const weapon = chooseWeapon(attacker, request.weapon);
  const coupDeGrace = readYesNo('coupDeGrace', request.coupDeGrace);
  // A coup de grace that goes straight to wounds counts its extra dice without rolling them.
  const rolled =
    coupDeGrace && hasOwnCoupDeGrace(rules) ? { ...weapon, damage: { ...weapon.damage, extra: [] } } : weapon;
  const strike = new Strike(rolled);
  strike.hit.block = readYesNo('block', request.block);
  return {
    attacker,
    target: names.one(readText('target', request.target), 'target'),
    bystander: named('bystander'),
    weapon,
    strike,
    bonus: readWhole('bonus', request.bonus ?? weapon.bonuses[0], BONUS),
    flatFooted: readYesNo('flatFooted', request.flatFooted),
    coupDeGrace,
  };
}

/** Resolves one attack under the campaign's rules, with your dice, seeded dice or some of each. */
export function attack(campaign: Campaign, request: AttackRequest): Result<AttackWaiting | AttackDone> {
  return attempt(() => {
    const log = open(campaign);
    const { ledger } = log;
    const swing = readAttack(ledger, request);
    const { attacker, target, weapon, strike } = swing;
    const { rolls = [], seed } = request;
    if (!Array.isArray(rolls)) refuse('rolls', rolls, 'a list of totals');
    const chance = new SuppliedChance(rolls, seed === undefined ? undefined : seededChance(readSeed('seed', seed)));
    const trace = new Trace();
    const title = `${attacker ? `${attacker.name}'s ${weapon.name || 'attack'}` : 'An attack'} on ${target.name}`;
    const told = () => (trace.steps.length > 0 ? `${title}: ${trace.clauses()}.` : `${title}.`);
    try {
      const resolved = resolveAttack(ledger.rules, ledger.rulings, swing, chance, trace);
      const entries = resolved.struck
        ? [writeHit(ledger.rules, resolved, weapon, strike.hit, resolved.struck, attacker?.name ?? '')]
        : [];
      let after = previewEntries(log, entries);
      const [entry] = entries;
      const due = after.lines[0]?.needs[0];
      if (entry && due) {
        entry.roll = chance.total(due.name, die(due.max));
        after = previewEntries(log, entries);
      }
      const text = [told(), ...after.lines.map((line) => line.text)].join(' ');
      const { outcome, scatter } = resolved;
      return {
        done: true,
        outcome,
        ...(scatter && { scatter }),
        text,
        steps: trace.steps,
        rolls: chance.used,
        entries,
        ...after,
      };
    } catch (thrown) {
      if (thrown instanceof Unrolled)
        return { done: false, needs: rollNeeded(thrown.purpose, thrown.dice), text: told() };
      throw thrown;
    }
  });
}
