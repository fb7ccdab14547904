import { MECHANIC_RULES, MECHANICS } from '../mechanics/index.ts';
import { SPELLS } from '../roster/spell-table.ts';
import { SPELL_NAMES } from '../roster/spells.ts';
import { writtenTrait } from '../roster/traits.ts';
import type { RuleId } from '../rules/catalogue/index.ts';

/** A word of the roster's `Traits`, or of an effect. */
export interface KnownTrait {
  /** As a GM would write it: `hardness 5`. */
  readonly written: string;
  /** The roster does not take it. */
  readonly effectOnly: boolean;
  /** The rule that says what it does. */
  readonly rule: RuleId;
}

export interface KnownSpell {
  readonly name: string;
  /** In the words of the `Actions` column, with `DC`, `ray`, `touch` and `ENERGY` for what its caster supplies. */
  readonly does: string;
  /** Each part of it that is not run, or is taken for granted. */
  readonly notRun: readonly string[];
}

/** Every trait, with its rule. */
export function describeTraits(): KnownTrait[] {
  return MECHANICS.flatMap(({ traits = [] }, at) =>
    traits.map((trait) => {
      const rules = Object.entries<{ title: string }>(MECHANIC_RULES[at]!);
      const [rule] = rules.find(([, { title }]) => title.toLowerCase() === trait.name) ?? rules[0]!;
      return { written: writtenTrait(trait), effectOnly: trait.effectOnly ?? false, rule: rule as RuleId };
    }),
  );
}

/** Every known spell, as it is at one caster level. */
export function describeSpells(casterLevel: number): KnownSpell[] {
  return SPELL_NAMES.map((name) => {
    const { does, marks, notRun = [] } = SPELLS[name]!;
    return { name, does: [does(casterLevel).replaceAll('DC?', 'DC'), marks].filter(Boolean).join(', '), notRun };
  });
}
