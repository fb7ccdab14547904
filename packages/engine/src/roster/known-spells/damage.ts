import { opposite, type Alignment } from '../../creature/creature-type.ts';
import { each } from '../../creature/known-buffs.ts';
import { LATER_ROUNDS, rounds, spell, takenFor, targets, type Spells } from './spell.ts';

const blast = (most: number, dice: string) => (l: number) => `${each(l, most)}${dice}, Reflex DC half`;

/** Holy smite and its kin. */
function judgement(own: Alignment, condition: string) {
  const deals = (dice: string) => `${dice} spell, Will DC half plus ${condition}, Will DC negates`;
  return spell(
    (l) => `${deals(`${each(l, 5, 2)}d8`)}, area, against ${opposite(own)} outsiders: ${deals(`${each(l, 10)}d6`)}`,
    `SR, non-${own} only`,
    takenFor(opposite(own)),
  );
}

function sunlight(dice: number, most: number, ...notRun: string[]) {
  const deals = (count: number) => `${count}d6 spell, Reflex DC half plus blinded permanently, Reflex DC negates`;
  const does = (l: number) => `${deals(dice)}, against undead or oozes: ${deals(each(l, most))}`;
  return spell(does, 'SR', 'its greater harm to fungi and to those that sunlight hurts', ...notRun);
}

const METEOR = '6d6 fire, Reflex DC half';
const LATER_BOLTS = 'its later bolts';

// prettier-ignore
export const DAMAGE_SPELLS: Spells = {
  'acid arrow': spell((l) => `ray, 2d4 acid${l < 3 ? '' : ` plus 2d4 acid each round for ${rounds(each(l, 6, 3))}`}`, ''),
  'acid fog': spell('2d6 acid, area', '', LATER_ROUNDS, 'its fog'),
  'acid splash': spell('ray, 1d3 acid', ''),
  'blade barrier': spell(blast(15, 'd6 force'), 'SR', 'the wall that stays', 'leaping clear as it forms'),
  blight: spell((l) => `touch, ${each(l, 15)}d6 spell, Fort DC half`, 'SR, plants only'),
  'burning hands': spell(blast(5, 'd4 fire'), 'SR'),
  'call lightning': spell('3d6 electricity, 1 target, Reflex DC half', 'SR', LATER_BOLTS),
  'call lightning storm': spell('5d6 electricity, 1 target, Reflex DC half', 'SR', LATER_BOLTS),
  'chain lightning': spell((l) => `${blast(20, 'd6 electricity')(l)}, ${targets(each(l, 20) + 1)}`, 'SR', 'the DC 2 lower for all but its first target'),
  'chaos hammer': judgement('chaotic', 'slow 1d6 rounds'),
  'chill touch': spell(
    (l) => `touch, 1d6 negative plus 1 Str damage, Fort DC negates, against undead: turned 1d4+${l} rounds, Will DC negates`,
    'SR, against undead: nothing', 'its later touches',
  ),
  'cone of cold': spell(blast(15, 'd6 cold'), 'SR'),
  'delayed blast fireball': spell(blast(20, 'd6 fire'), 'SR'),
  destruction: spell((l) => `${10 * l} spell, Fort DC for 10d6`, 'SR, death'),
  disintegrate: spell((l) => `ray, ${2 * each(l, 20)}d6 spell, Fort DC for 5d6`, 'SR, objects, disintegrate'),
  'disrupt undead': spell('ray, 1d6 spell', 'SR, undead only'),
  'finger of death': spell((l) => `${10 * l} spell, Fort DC for 3d6+${l}`, 'SR, death'),
  'fire storm': spell(
    (l) => `${blast(20, 'd6 fire')(l)} plus burning: 4d6 fire each round, Reflex DC ends`,
    'SR', 'the full round and the DC of 20 to put out its flames',
  ),
  fireball: spell(blast(10, 'd6 fire'), 'SR'),
  'flame strike': spell(
    (l) => `${each(l + 1, 8, 2)}d6 fire${l < 2 ? '' : ` plus ${each(l, 7, 2)}d6 spell`}, Reflex DC half`,
    'SR', 'halving one roll into fire and divine power (its dice are split)',
  ),
  'flaming sphere': spell('3d6 fire, 1 target, Reflex DC negates', 'SR', LATER_ROUNDS),
  'freezing sphere': spell(blast(15, 'd6 cold'), 'SR', 'its greater harm to creatures of water'),
  'holy smite': judgement('good', 'blinded 1 round'),
  'horrid wilting': spell(
    (l) => `${each(l, 20)}d6 spell, area, Fort DC half, against plants: ${each(l, 20)}d8 spell, Fort DC half`,
    'SR, living only', 'its greater harm to water elementals',
  ),
  'ice storm': spell('3d6 spell plus 2d6 cold, area', 'SR'),
  implosion: spell((l) => `${10 * l} spell, Fort DC negates`, 'SR', LATER_ROUNDS, 'sparing the incorporeal'),
  'incendiary cloud': spell('6d6 fire, Reflex DC half', '', LATER_ROUNDS, 'its smoke'),
  'lightning bolt': spell(blast(10, 'd6 electricity'), 'SR'),
  'magic missile': spell((l) => `${each(l + 1, 5, 2)}d4+${each(l + 1, 5, 2)} force`, 'SR'),
  'meteor swarm': spell([METEOR, METEOR, METEOR, METEOR].join(' plus '), 'SR', 'aiming its spheres', 'counting fire resistance once for all four'),
  "order's wrath": judgement('lawful', 'dazed 1 round'),
  'polar ray': spell((l) => `ray, ${each(l, 25)}d6 cold plus 1d4 Dex drain`, 'SR'),
  'produce flame': spell((l) => `ray, 1d6+${each(l, 5)} fire`, 'SR', 'its later flames'),
  'ray of frost': spell('ray, 1d3 cold', 'SR'),
  'scorching ray': spell((l) => `ray, 4d6 fire${l < 7 ? '' : `, ${each(l + 1, 3, 4)} rays`}`, 'SR'),
  'searing light': spell(
    (l) => `ray, ${each(l, 5, 2)}d8 spell, against undead: ${each(l, 10)}d6 spell, against constructs: ${each(l, 5, 2)}d6 spell`,
    'SR', 'its greater harm to undead that bright light hurts',
  ),
  'shocking grasp': spell((l) => `touch, ${each(l, 5)}d6 electricity`, 'SR', 'its +3 to hit those in metal'),
  shout: spell('5d6 sonic, area, Fort DC half plus deafened 2d6 rounds, Fort DC negates', 'SR, objects'),
  'greater shout': spell('10d6 sonic plus deafened 4d6 rounds, area, Fort DC half plus stunned 1 round, Fort DC negates', 'SR, objects'),
  'slay living': spell((l) => `touch, 12d6+${l} spell, Fort DC for 3d6+${l}`, 'SR, death, living only'),
  'sound burst': spell('1d8 sonic plus stunned 1 round, area, Fort DC negates', 'SR'),
  sunbeam: sunlight(4, 20, 'its later beams'),
  sunburst: sunlight(6, 25),
  'unholy blight': judgement('evil', 'sickened 1d4 rounds'),
  'vampiric touch': spell((l) => `touch, ${each(l, 10, 2)}d6 spell`, 'SR, living only', 'the temporary points that its caster gains'),
  'wail of the banshee': spell((l) => `${10 * l} spell, ${targets(l)}, Fort DC negates`, 'SR, death, living only'),
  'wall of fire': spell((l) => `2d6+${each(l, 20)} fire, area, against undead: (2d6+${each(l, 20)})*2 fire`, 'SR', 'the wall that stays'),
};
