import { SIZE_WORDS, SIZES, type Item } from '../creature/creature.ts';
import type { RosterEntry } from '../roster/columns.ts';
import type { Printed } from './printed.ts';

// Hit points and hardness follow the core rules for damaging objects.

const [CLOTH, LEATHER, WOOD, STEEL] = [0, 2, 5, 10];

/** Name, armor bonus and hardness. 3.5 gives medium and heavy armor one point less. */
const ARMORS: readonly (readonly [RegExp, number, number])[] = [
  [/\bhalf[- ]?plate\b/, 8, STEEL],
  [/\bfield plate\b/, 7, STEEL],
  [/\bbreast ?plate\b/, 6, STEEL],
  [/\b(?:full[- ]?plate|hellknight plate|plate (?:armou?r|mail|barding))\b/, 9, STEEL],
  [/\b(?:banded|splint) ?(?:mail|armou?r|barding)\b/, 7, STEEL],
  [/\b(?:chain|mithral) shirt\b/, 4, STEEL],
  [/\bchain ?mail\b|\belven chain\b/, 6, STEEL],
  [/\bscale ?(?:mail|armou?r|barding)\b/, 5, STEEL],
  [/\barmou?red coat\b/, 4, LEATHER],
  [/\bhide (?:armou?r|barding)\b|^(?:\+\d |mwk |masterwork |rhino )*hide$/, 4, LEATHER],
  [/\bstudded leather\b/, 3, LEATHER],
  [/\bleather (?:armou?r|barding)\b|^(?:\+\d |mwk |masterwork )*leather$/, 2, LEATHER],
  [/\bpadded(?: armou?r|$)/, 1, CLOTH],
];

/** Name, hit points and hardness. */
const SHIELDS: readonly (readonly [RegExp, number, number])[] = [
  [/\bbuckler\b/, 5, STEEL],
  [/\btower shield\b/, 20, WOOD],
  [/\bheavy (?:\w+ )?(?:steel|mithral) shield\b/, 20, STEEL],
  [/\blight (?:\w+ )?(?:steel|mithral) shield\b/, 10, STEEL],
  [/\bheavy (?:\w+ ){0,2}(?:wooden|darkwood) shield\b/, 15, WOOD],
  [/\blight (?:\w+ ){0,2}(?:wooden|darkwood) shield\b/, 7, WOOD],
];

const MATERIALS: readonly (readonly [RegExp, number])[] = [
  [/\badamantine\b/, 20],
  [/\bmithr[ai]l\b|\belven chain\b/, 15],
  [/dragon ?hide\b|\bironwood\b/, STEEL],
  [/\bdarkwood\b/, WOOD],
];

const ANY_ITEM = /plate|mail|shirt|chain|armou?r|hide|leather|padded|barding|shield|buckler/;

const enhancementOf = (name: string) => Number(/\+(\d)/.exec(name)?.[1] ?? 0);

function toItem(name: string, hp: number, hardness: number, size: string | undefined): Item {
  const steps = SIZES.indexOf(SIZE_WORDS.find(size ?? '') ?? 'Medium') - SIZES.indexOf('Medium');
  const own = hp * 2 ** steps * (name.includes('adamantine') ? 4 / 3 : 1);
  const whole = Math.max(Math.floor(own), 1) + 10 * enhancementOf(name);
  return {
    hp: /\bbroken\b/.test(name) ? Math.ceil(whole / 2) : whole,
    hardness: (MATERIALS.find(([material]) => material.test(name))?.[1] ?? hardness) + 2 * enhancementOf(name),
  };
}

function findItem(names: readonly string[], kinds: typeof ARMORS) {
  for (const name of names) {
    const kind = kinds.find(([known]) => known.test(name));
    if (kind) return { name, amount: kind[1], hardness: kind[2] };
  }
  return undefined;
}

type ArmorColumns = Pick<RosterEntry, 'armorBonus' | 'armorHp' | 'armorHardness' | 'blockHp' | 'blockHardness'>;

/** Worn armor and a shield, from their names in the AC's parts or among the gear. */
export function readArmor({ fields, older }: Printed, notes: string[]): ArmorColumns {
  const parts = (fields.acParts ?? '')
    .toLowerCase()
    .split(/[,;()]/)
    .flatMap((part) => {
      const [, bonus, name] = /^ ?\+(\d+) (.*\S)/.exec(part) ?? [];
      return name && ANY_ITEM.test(name) ? [{ bonus: Number(bonus), name }] : [];
    });
  const worn = parts.find(({ name }) => /^armou?r$/.test(name) || findItem([name], ARMORS));
  const humanoid = /humanoid/i.test(fields.type ?? '');
  const names = [
    ...parts.map((part) => part.name),
    // A rider's gear lists the barding of the mount.
    ...(fields.gear ?? '')
      .toLowerCase()
      .split(/[,;.()[\]]| and | with | plus /)
      .map((name) => name.trim())
      .filter((name) => name.length < 100 && ANY_ITEM.test(name) && !(humanoid && name.includes('barding'))),
  ];
  const columns: ArmorColumns = { armorBonus: worn?.bonus };
  const sources: string[] = [];
  // Without the AC's parts, only a gap between AC and touch AC shows that armor is worn.
  const wears = fields.acParts ? worn : fields.ac !== fields.touch;
  const armor = wears && !fields.armorHp && findItem(names, ARMORS);
  // Armor that gives more than the AC shows is loot.
  if (armor && (!worn || worn.bonus >= armor.amount - 1 || armor.name.includes('broken'))) {
    const usual = armor.amount - (older && armor.amount > 3 && !armor.name.includes('shirt') ? 1 : 0);
    const item = toItem(armor.name, 5 * usual, armor.hardness, fields.size);
    Object.assign(columns, {
      armorBonus: worn?.bonus ?? usual + enhancementOf(armor.name),
      armorHp: item.hp,
      armorHardness: item.hardness,
    });
    sources.push(armor.name);
  }
  const carries = !fields.acParts || parts.some(({ name }) => /shield|buckler/.test(name));
  const shield = carries && !fields.blockHp && findItem(names, SHIELDS);
  if (shield) {
    const item = toItem(shield.name, shield.amount, shield.hardness, fields.size);
    Object.assign(columns, { blockHp: item.hp, blockHardness: item.hardness });
    sources.push(shield.name);
  }
  if (sources.length > 0) notes.push(`Gear hit points and hardness are the usual ones for ${sources.join(' and ')}.`);
  return columns;
}
