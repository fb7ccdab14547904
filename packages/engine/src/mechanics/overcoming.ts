import type { Creature, DamageReduction, Weapon } from '../creature/creature.ts';
import { ALIGNMENTS } from '../creature/creature-type.ts';
import type { Mechanic } from './mechanic.ts';

export const OVERCOMING_RULES = {
  'common.overcoming': {
    heading: 'Defences',
    title: 'What overcomes damage reduction',
    origin: 'core',
    text: "The natural weapons of a creature with DR/magic are magic, and likewise for epic. A good, evil, lawful or chaotic trait aligns all of a creature's attacks. A +3 weapon overcomes cold iron and silver, a +4 adamantine too, and a +5 alignments too.",
    rulings: [
      {
        id: 'enhancement',
        text: 'An enhancement stands in for those only against damage reduction, and not against hardness or regeneration. In 3.5 it does not at all.',
        switch: 'enhancement-vs-dr',
      },
    ],
  },
} as const;

const ENHANCEMENTS = ['+3 weapon', '+4 weapon', '+5 weapon'];

function standIns(word: string): readonly string[] {
  if (word === 'cold iron' || word === 'silver') return ENHANCEMENTS;
  return ENHANCEMENTS.slice(word === 'adamantine' ? 1 : ALIGNMENTS.some((it) => it === word) ? 2 : Infinity);
}

function withStandIns({ amount, overcomeBy }: DamageReduction): DamageReduction {
  const ways = (words: readonly string[]) =>
    words.reduce<string[][]>(
      (sofar, word) => sofar.flatMap((way) => [word, ...standIns(word)].map((it) => [...way, it])),
      [[]],
    );
  return { amount, overcomeBy: overcomeBy.flatMap(ways) };
}

function armed(creature: Creature): Creature {
  const words = creature.defences.reductions.flatMap(({ overcomeBy }) => overcomeBy.flat());
  const natural = words.includes('epic') ? ['magic', 'epic'] : words.includes('magic') ? ['magic'] : [];
  const aligned = ALIGNMENTS.filter((it) => creature.traits.has(it));
  if (natural.length + aligned.length === 0) return creature;
  const arm = (weapon: Weapon) => ({
    ...weapon,
    qualities: [...new Set([...weapon.qualities, ...aligned, ...(weapon.grip === 'natural' ? natural : [])])],
  });
  return { ...creature, attacks: creature.attacks.map((attack) => attack.map(arm)) };
}

export const OVERCOMING: Mechanic = {
  traits: ALIGNMENTS.map((name) => ({ name })),
  creature: armed,
  defences: (defences, rulings) =>
    defences.reductions.length > 0 && rulings['enhancement-vs-dr'] === 'on'
      ? { ...defences, reductions: defences.reductions.map(withStandIns) }
      : defences,
};
