import type { Weapon } from '../creature/creature.ts';
import { damageText } from '../creature/damage.ts';
import { saveText } from '../creature/save.ts';
import { plusBonus } from '../dice/index.ts';
import { signed } from '../input/words.ts';
import { readyWeapon } from '../rules/action/ready.ts';
import { swingOf, swingsNow } from '../rules/attack/swing.ts';
import type { Fighter } from '../rules/rule-set.ts';

/** The usual full attack as it would be made now: `greataxe +7 (1d12+7/x3)`. */
export function attackText(fighter: Fighter): string {
  const [usual = []] = fighter.body.creature.attacks;
  const swings = swingsNow(fighter, usual);
  // One who cannot attack just now is shown what it would do.
  const shown =
    swings.length > 0
      ? swings
      : usual.flatMap((it) =>
          (it.bonuses[0] === undefined ? [0] : it.bonuses).map((bonus) => swingOf(fighter, readyWeapon(it), bonus)),
        );
  return usual
    .flatMap((weapon) => {
      const own = shown.filter(({ action }) => action.weapon === weapon);
      if (!own[0]) return [];
      const { base, extra } = own[0].action.parts[0]!.strike!.damage;
      const dice = base.type === 'weapon' ? plusBonus(base.dice, own[0].damageBonus).text : base.dice.text;
      const critical = `${weapon.threat < 20 ? `/${weapon.threat}-20` : ''}${weapon.multiplier === 2 ? '' : `/x${weapon.multiplier}`}`;
      const rest = [...extra.map((it) => damageText({ base: it, extra: [] })), ...riderNames(weapon)].map(
        (it) => ` plus ${it}`,
      );
      const bonuses =
        weapon.bonuses.length > 0 ? own.map(({ bonus, modifier }) => signed(bonus + modifier)).join('/') : '';
      const bracket = `(${dice}${base.type === 'weapon' ? '' : ` ${base.type}`}${weapon.nonlethal ? ' nonlethal' : ''}${critical}${rest.join('')})`;
      return [weapon.name, bonuses, bracket].filter(Boolean).join(' ');
    })
    .join(', ');
}

/** What else a hit does, in a word or two each. */
export function riderNames({ riders }: Weapon): string[] {
  const goesOn = (at: number) =>
    riders
      .slice(at + 1)
      .some(
        (it, after) => it.event === 'deed' && riders.slice(at + 1, at + after + 2).every(({ sameSave }) => sameSave),
      );
  return riders.flatMap((it, at) => {
    if (goesOn(at)) return [];
    const what =
      it.event === 'deed'
        ? it.name
        : it.event === 'effect'
          ? it.effect.name
          : it.event === 'damage'
            ? damageText(it.damage)
            : `${it.dice.text} ${it.event}`;
    return it.save && it.save.result !== 'leaves' ? `${what}, ${saveText(it.save)}` : what;
  });
}
