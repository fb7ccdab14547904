import { convert } from '../../api/convert.ts';
import { attempt, unwrap } from '../../input/refusal.ts';
import { readRuleSet } from '../../rules/rule-sets.ts';
import { required, RULES, RULINGS, singleCell, toRange } from '../arguments.ts';
import type { QuickCall } from '../declaration.ts';

export const WOUNDS_CONVERT: QuickCall = {
  id: 'WOUNDS_CONVERT',
  params: [
    required('source', 'Stat blocks in one cell or many, or a monster table with its header row.'),
    RULES,
    RULINGS,
  ],
  call: ([source, rules, rulings]) =>
    attempt(() => {
      const options = { rules: readRuleSet(singleCell('rules', rules)).id, rulings: toRange(rulings) };
      return unwrap(convert(toRange(source), options)).table;
    }),
};
