import { allMatches } from '../creature/clauses.ts';
import { findSpell } from '../roster/spells.ts';
import type { Printed } from './printed.ts';
import type { Repertoire } from './repertoire.ts';
import { castAs, touchBonuses } from './spells.ts';
import { isPeaceful } from './threats.ts';

/** Spells by their level on the cleric's, druid's or wizard's list, which sets an item's numbers. */
const LEVELS = [
  'bane,bless,burning hands,cause fear,chill touch,color spray,cure light wounds,divine favor,doom,enlarge person,entangle,grease,inflict light wounds,mage armor,magic missile,produce flame,protection from chaos,protection from evil,protection from good,protection from law,ray of enfeeblement,reduce person,remove fear,shield,shield of faith,shocking grasp,sleep',
  "acid arrow,aid,barkskin,bear's endurance,blur,bull's strength,cat's grace,cure moderate wounds,eagle's splendor,false life,flaming sphere,fox's cunning,ghoul touch,glitterdust,hideous laughter,hold person,inflict moderate wounds,invisibility,lesser restoration,mirror image,owl's wisdom,remove paralysis,resist energy,scare,scorching ray,see invisibility,sound burst,web",
  'call lightning,cure serious wounds,deep slumber,displacement,fireball,haste,heroism,inflict serious wounds,lightning bolt,prayer,protection from energy,ray of exhaustion,searing light,slow,stinking cloud,vampiric touch',
  "chaos hammer,confusion,cure critical wounds,death ward,divine power,enervation,fear,greater invisibility,holy smite,ice storm,inflict critical wounds,order's wrath,restoration,stoneskin,unholy blight,wall of fire",
].map((names) => names.split(','));

const ITEM =
  /(?:\b(\d+) )?\b(potion|wand|scroll)s? of ([a-z][a-z' /]{1,50}?)((?: ?[([][^()[\]]{0,60}[)\]])*)(?= ?(?:[,;.)]|$)| and )/g;
const FULL_WAND = 50;

/** Runs each potion, scroll and wand of a known spell, at the lowest level that casts it unless another is printed. */
export function addItems(printed: Printed, repertoire: Repertoire): void {
  const items = allMatches(printed.fields.gear?.toLowerCase() ?? '', ITEM);
  for (const [, count, kind, written = '', brackets = ''] of items) {
    const spell = findSpell(written);
    const name = `${kind} of ${spell ?? written}`;
    const remark = brackets.replace(/\[/g, '(').replace(/\]/g, ')');
    const rank = LEVELS.findIndex((names) => names.includes(spell ?? '')) + 1;
    const level = Number(/\b(?:cl|caster level) ?(\d+)/.exec(remark)?.[1] ?? 2 * rank - 1);
    const dc = Number(/\bdc ?(\d+)/.exec(remark)?.[1] ?? 10 + Math.floor(1.5 * rank));
    const casting = { level, dc, ...touchBonuses(printed) };
    const parts = rank > 0 && castAs(spell!, kind === 'potion' ? `${remark}, self only` : remark, casting);
    const held = Number(/[(,] ?(\d+)[,)]/.exec(remark)?.[1] ?? count ?? 1);
    const size = kind !== 'wand' ? held : (/(\d+) charge/.exec(remark)?.[1] ?? held * FULL_WAND);
    if (parts && !repertoire.isSettled(name)) {
      if (repertoire.cast(name, spell!, [parts, `uses ${name}`])) repertoire.pool(name, String(size));
      repertoire.settle(name);
    } else if (!isPeaceful(written)) repertoire.leaveOut(name);
  }
}
