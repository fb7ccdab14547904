import type { Alignment } from '../../creature/creature-type.ts';
import { each } from '../../creature/known-buffs.ts';
import { LATER_ROUNDS, minutes, rounds, spell, targets, type Spells } from './spell.ts';

const MIND = 'SR, mind-affecting';
const BREAKING_FREE = 'breaking free';
const FEEDS_UNDEAD = 'the temporary points that it gives the undead';

const holds = (whom: string, more = '') =>
  spell((l) => `paralyzed ${rounds(l)}${more}, Will DC ends`, `${MIND}, ${whom} only`);
const sleeps = (hitDice: number) =>
  spell((l) => `asleep ${minutes(l)}, area, Will DC negates`, `SR, sleep, living only, ${hitDice} HD in all`);

const lessened = (condition: string, time: string, less: string) =>
  `${condition} ${time}, Will DC for ${condition} ${less}`;
const DEAFENED = 'deafened 1d4 rounds, Will DC negates';
const PARALYZED = lessened('paralyzed', '1d10 minutes', '1 round');

/** Holy word and its kin do more, the further a creature's Hit Dice are below the caster's level. */
function word(own: Alignment, least: string, worse: string, worst = PARALYZED) {
  const does = (l: number) => {
    const results = [`dies, Will DC for 3d6+${each(l, 25)} spell`, worst, worse, least];
    const cases = [l - 10, l - 5, l - 1].flatMap((most, at) =>
      most < 1 ? [] : `against up to ${most} HD: ${results.slice(at).join(' plus ')}`,
    );
    return [least, 'area', ...cases, `against over ${l} HD: nothing`].join(', ');
  };
  return spell(does, `SR, non-${own} only`, `alignment (anyone may be taken for not ${own})`, 'sending outsiders home');
}

// prettier-ignore
export const HINDERING_SPELLS: Spells = {
  'bestow curse': spell('touch, curse: attack -4, saves -4, Will DC negates', 'SR', 'its other curses'),
  blasphemy: word('evil', 'dazed 1 round, Will DC negates', 'weakened: Str -2d6, 2d4 rounds, Will DC half'),
  'blindness/deafness': spell('blinded permanently, Fort DC negates', 'SR, living only'),
  'cause fear': spell('frightened 1d4 rounds, Will DC for shaken 1 round', 'SR, fear, living only, up to 5 HD'),
  cloudkill: spell(
    '1d4 Con damage, area, Fort DC half, against up to 3 HD: dies, against up to 6 HD: dies, Fort DC for 1d4 Con damage',
    'poison, living only', LATER_ROUNDS, 'its fog',
  ),
  'color spray': spell(
    'stunned 1 round, area, Will DC negates, ' +
      'against up to 2 HD: unconscious 2d4 rounds, blinded 3d4 rounds, stunned 3d4+1 rounds, Will DC negates, ' +
      'against up to 4 HD: blinded 1d4 rounds, stunned 1d4+1 rounds, Will DC negates',
    MIND, 'one roll for the times that overlap', 'sparing the sightless',
  ),
  confusion: spell((l) => `confused ${rounds(l)}, area, Will DC negates`, MIND),
  'lesser confusion': spell('confused 1 round, Will DC negates', `${MIND}, living only`),
  'crushing despair': spell((l) => `despair: attack -2, damage -2, saves -2, Init -2, ${minutes(l)}, area, Will DC negates`, MIND),
  daze: spell('dazed 1 round, Will DC negates', `${MIND}, humanoids only, up to 4 HD`, "the minute's immunity that follows"),
  'daze monster': spell('dazed 1 round, Will DC negates', `${MIND}, living only, up to 6 HD`, "the minute's immunity that follows"),
  'deep slumber': sleeps(10),
  dictum: word('lawful', DEAFENED, lessened('staggered', '2d4 rounds', '1d4 rounds')),
  doom: spell((l) => `shaken ${minutes(l)}, Will DC negates`, 'SR, fear, living only'),
  'energy drain': spell('ray, 2d4 negative levels', 'SR, living only', FEEDS_UNDEAD),
  enervation: spell('ray, 1d4 negative levels', 'SR, living only', FEEDS_UNDEAD),
  entangle: spell((l) => `entangled ${minutes(l)}, area, Reflex DC negates`, '', BREAKING_FREE, LATER_ROUNDS),
  fear: spell((l) => `panicked ${rounds(l)}, area, Will DC for shaken 1 round`, 'SR, fear, living only'),
  flare: spell('dazzled 1 minute, Fort DC negates', 'SR'),
  'flesh to stone': spell('petrified permanently, Fort DC negates', 'SR'),
  'ghoul touch': spell('touch, paralyzed 1d6+2 rounds, Fort DC negates', 'SR, humanoids only', 'its stench'),
  glitterdust: spell((l) => `blinded ${rounds(l)}, area, Will DC ends`, '', 'outlining the invisible'),
  grease: spell('prone, area, Reflex DC negates', '', LATER_ROUNDS),
  'hideous laughter': spell((l) => `laughter: prone, dazed, ${rounds(l)}, Will DC negates`, MIND, 'its second save', 'its limits of Int and type'),
  'hold monster': holds('living'),
  'hold person': holds('humanoids'),
  'mass hold monster': holds('living', ', area'),
  'mass hold person': holds('humanoids', ', area'),
  'holy word': word('good', DEAFENED, lessened('blinded', '2d4 rounds', '1d4 rounds')),
  insanity: spell('confused permanently, Will DC negates', `${MIND}, living only`),
  poison: spell('touch, poison 1d3 Con damage, Fort DC, 1/round for 6 rounds, cure 1 save', 'SR, poison, living only'),
  'ray of enfeeblement': spell((l) => `ray, enfeebled: Str -${l < 2 ? '1d6' : `(1d6+${each(l, 5, 2)})`}, ${rounds(l)}, Fort DC half`, 'SR'),
  'ray of exhaustion': spell((l) => `ray, exhausted ${minutes(l)}, Fort DC for fatigued ${minutes(l)}`, 'SR'),
  scare: spell((l) => `frightened ${rounds(l)}, ${targets(each(l, l, 3))}, Will DC for shaken 1 round`, 'SR, fear, living only, up to 5 HD'),
  sleep: sleeps(4),
  'stinking cloud': spell('nauseated 1d4+1 rounds, area, Fort DC negates', 'poison, living only', LATER_ROUNDS, 'its fog'),
  'touch of fatigue': spell((l) => `touch, fatigued ${rounds(l)}, Fort DC negates`, 'SR'),
  'waves of exhaustion': spell('exhausted, area', 'SR, living only'),
  'waves of fatigue': spell('fatigued, area', 'SR, living only'),
  web: spell((l) => `web: grappled, ${minutes(10 * l)}, area, Reflex DC negates`, '', BREAKING_FREE, 'its cover'),
  'word of chaos': word('chaotic', DEAFENED, 'stunned 1 round, Will DC negates', lessened('confused', '1d10 minutes', '1 round')),
};
