import type { Roll } from '../../chance/chance.ts';
import { die } from '../../dice/index.ts';
import type { MissRules } from '../action/context.ts';
import { armorClass, hits } from '../attack/to-hit.ts';
import { WAR } from './wording.ts';

const STRAY_PENALTY = 10;

/** By the d8, clockwise from the attacker's side, as the attacker sees it. */
export const SCATTER = [
  'back toward the attacker',
  'back and to the left',
  'to the left',
  'past and to the left',
  'straight past the target',
  'past and to the right',
  'to the right',
  'back and to the right',
] as const;

const DIRECTION: Roll = { purpose: 'scatter', name: 'find where the graze goes' };

export function strayHits(natural: number, bonus: number, flatFootedAc: number): boolean {
  return hits(natural, bonus - STRAY_PENALTY, flatFootedAc);
}

export const MISSES: MissRules = {
  judge({ weapon: { ranged }, natural, bonus }, target, trace) {
    if (target.body.creature.touch === undefined) {
      trace?.cite(WAR.unknownMiss);
      return 'miss';
    }
    const touchAc = armorClass(target, { touch: true, ranged });
    const grazes = hits(natural, bonus, touchAc);
    if (grazes) trace?.cite(WAR.graze, touchAc);
    else trace?.cite(WAR.cleanMiss, ranged);
    return grazes ? 'graze' : 'clean miss';
  },
  scatter(chance, trace) {
    const direction = chance.total(DIRECTION, die(SCATTER.length));
    trace?.cite(WAR.scatter, SCATTER[direction - 1]!);
    return direction;
  },
  stray({ weapon, natural, bonus }, bystander, trace) {
    const { body, pools } = bystander;
    const ac = armorClass({ body, pools, flatFooted: true }, weapon);
    const struck = strayHits(natural, bonus, ac);
    trace?.cite(WAR.stray, body.creature.name, natural + bonus - STRAY_PENALTY, ac, struck);
    return struck ? { body, pools, flatFooted: body.rulings['stray-surprise'] === 'on' } : undefined;
  },
};
