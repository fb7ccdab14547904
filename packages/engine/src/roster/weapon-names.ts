import type { Weapon } from '../creature/creature.ts';
import { nearest } from '../input/nearest.ts';
import { remembered } from '../input/remembered.ts';

// What a weapon's name shows. Each pattern is tried on the name in lower case. There are few names, and many patterns.

const MATERIALS_AND_POWERS: readonly (readonly [RegExp, string])[] = [
  [/(?:^|[ (])\+[1-9]|\bmagic(?:al)?\b/, 'magic'],
  [/(?:^|[ (])\+(?:[6-9]|[1-9]\d)|\bepic\b/, 'epic'],
  [/(?:^|[ (])\+3\b/, '+3 weapon'],
  [/(?:^|[ (])\+4\b/, '+4 weapon'],
  [/(?:^|[ (])\+(?:[5-9]|[1-9]\d)/, '+5 weapon'],
  [/\b(?:silver(?:ed)?|mithr[ai]l)\b/, 'silver'],
  [/\bcold[ -]?iron\b/, 'cold iron'],
  [/\badam(?:ant(?:ine|ite|ium)?)?\b(?!')/, 'adamantine'],
  [/\bholy\b(?! water)/, 'good'],
  [/\bunholy\b(?! water)/, 'evil'],
  [/\baxiomatic\b/, 'lawful'],
  [/\banarchic\b/, 'chaotic'],
  [/\bvorpal\b/, 'vorpal'],
  [/\bghost[ -]?touch\b/, 'ghost touch'],
];

const [B, P, S] = ['bludgeoning', 'piercing', 'slashing'];

/** The first match wins, so the exceptions come first. */
const USUAL_TYPES: readonly (readonly [RegExp, readonly string[]])[] = [
  [/\bbites?\b/, [B, P, S]],
  [/\bclaws?\b/, [B, S]],
  [/morning ?star|\b(?:pistol|musket|rifle|revolver|blunderbuss|lucerne hammer|cestus)/, [B, P]],
  [/\b(?:dagger|halberd|scythe|urgrosh)s?\b(?<!punching daggers?)/, [P, S]],
  [
    /short ?sword|sword short|\bspike[ds]?\b|spear|bows?\b|starkni[fv]e|\b(?:rapier|lance|pick|trident|javelin|dart|arrow|bolt|shuriken|ranseur|pike|blowgun|siangham|dagger|harpoon|gore|horn|tusk|sting|stinger|quill|spine)s?\b/,
    [P],
  ],
  [
    /sword|axe|\b(?:scimitar|falchion|glaive|guisarme|kukri|kama|sickle|whip|katana|wakizashi|naginata|bardiche|cutlass|machete|blade|talon|knife|knive|chakram)s?\b/,
    [S],
  ],
  [
    /club|hammer|staff|\b(?:mace|flail|sap|sling|nunchaku|sai|bola|gauntlet|shield|maul|earth ?breaker|rock|boulder|unarmed|flurry of blows|fist|slam|hoof|hoove|tentacle|wing|tail|pincer|stamp|stomp|butt)s?\b/,
    [B],
  ],
];

const RANGED =
  /bows?\b|\b(?:sling|javelin|dart|shuriken|blowgun|bola|rock|boulder|ray|bomb|pistol|musket|rifle|revolver|blunderbuss|arrow|chakram|thrown)s?\b/;

export const usualDamageTypes = remembered(
  (name): readonly string[] => USUAL_TYPES.find(([pattern]) => pattern.test(name))?.[1] ?? [],
);

export const materialsAndPowers = remembered((name): readonly string[] =>
  MATERIALS_AND_POWERS.filter(([pattern]) => pattern.test(name)).map(([, quality]) => quality),
);

export function isRangedWeapon(name: string): boolean {
  return RANGED.test(name) && !/elbow|staff|hammer|pick|blade/.test(name);
}

export function isNaturalWeapon(name: string): boolean {
  return /\b(?:bite|claw|gore|horn|tusk|sting(?:er)?|talon|slam|hoof|hoove|tentacle|wing|tail|pincer|stamp|touch)s?\b/.test(
    name,
  );
}

const TWO_HANDED =
  /great ?(?:sword|axe|club)|long ?spear|heavy flail|quarter ?staff|spiked chain|curve blade|earth ?breaker|lucerne|bec de|(?<!short ?)\bspear|\b(?:falchion|glaive|guisarme|halberd|ranseur|scythe|bardiche|naginata|nodachi|maul|pike|lance|staff|tetsubo)\b/;

/** `words` are all that is written before its damage, which may say how it is held. */
export function gripOf(name: string, words: string): Weapon['grip'] {
  if (/\b(?:two|2)[ -]hand/.test(words)) return 'two hands';
  if (isNaturalWeapon(name) || /\bswarm\b/.test(name)) return 'natural';
  return TWO_HANDED.test(name) && !/\b(?:one|1)[ -]hand/.test(words) ? 'two hands' : 'one hand';
}

const POWER_WORDS =
  'magic silver silvered mithral cold iron adamantine holy unholy axiomatic anarchic ghost touch ranged incorporeal swarm'.split(
    ' ',
  );
const WEAPON_WORDS = [
  ...new Set(USUAL_TYPES.flatMap(([{ source }]) => source.replaceAll('\\b', '').match(/[a-z]{3,}/g) ?? [])),
  ...'claws longsword greatsword shortsword greataxe battleaxe longbow shortbow crossbow longspear shortspear warhammer greatclub quarterstaff morningstar'.split(
    ' ',
  ),
];

/** Real words that are a slip away from those. */
const OTHER_WORDS =
  /^(?:gold|bold|old|holly|hold|hole|torch|tough|magma|manic|ranger|warm|kick|slap|slash|thorn|root|hook|boot|bone|core|lash|nail|ring|rake|ram|ray|maw|jaw|paw|arm|fin|net|rod|spit|vine|mane|hand|head|mist|fire|lock|stake|slime|swing|string|strand|spire|spore|barb|tendril)s?$/;

/** A word of the name that would change what it counts as if it were spelled right, and that spelling. */
export const findSlip = remembered((name): readonly [typed: string, meant: string] | undefined => {
  const known = usualDamageTypes(name).length > 0 ? POWER_WORDS : [...POWER_WORDS, ...WEAPON_WORDS];
  const words = name.match(/[a-z]{3,}/g) ?? [];
  for (const word of words) {
    if (OTHER_WORDS.test(word) || materialsAndPowers(word).length > 0 || /^touches|^swarms/.test(word)) continue;
    // A short word before the last says what kind of thing it is, as in `boat hook`, and is no mistyped weapon.
    const meant = nearest(word, word.length <= 4 && word !== words.at(-1) ? POWER_WORDS : known);
    if (meant && meant !== word && `${meant}s` !== word && (word.length > 4 || meant[0] === word[0]))
      return [word, meant];
  }
  return undefined;
});
