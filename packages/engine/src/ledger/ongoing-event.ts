import { effectKey } from '../creature/effect.ts';
import { refuseCell } from '../input/refusal.ts';
import { keysOf } from '../input/table.ts';
import { capitalised, fold, list, Vocabulary } from '../input/words.ts';
import { dutiesOf, DYING_CHECK } from '../rules/action/duties.ts';
import { COMMON } from '../rules/common/wording.ts';
import { DEAD } from '../rules/conditions.ts';
import type { Settling } from '../rules/hooks.ts';
import type { LogEvent, Row } from '../rules/log/event.ts';
import { conditionsOf } from '../rules/rule-set.ts';
import { reason } from '../rules/trace.ts';

const NOT_OWED = reason('common.ongoing', () => 'nothing of that name is owed');
const TRIES = reason('common.manoeuvres', (deed: string) => `it ${deed}`);

/** What a turn's own choices are called. Their rows change nothing. */
const DEEDS = {
  'hold on': 'tries to keep its hold',
  'let go': 'lets go',
  escape: 'tries to break free',
  'stand up': 'gets to its feet',
};
const CHOICES = new Vocabulary(keysOf(DEEDS));

function cellsOf(row: Row): Settling {
  const amounts = row.parts?.map(({ amount }) => amount) ?? (row.amount === undefined ? [] : [row.amount]);
  const [given, expected] = [amounts.length, 'the damage as rolled, with "+" between the parts if it has several'];
  return {
    chance: row.chance,
    save: (roll, need) => row.saveRoll(roll, need),
    amount: (_, dice) =>
      amounts.shift() ??
      (dice.count > 0 ? refuseCell('amount', given ? row.amount : '', `${expected}: ${dice.text}`) : dice.min),
    hasAmount: given > 0,
  };
}

export const ONGOING_EVENT: LogEvent = {
  name: 'ongoing',
  summary: 'Settles what the effect in Details asks of a creature once: a poison, a fresh save, confusion, or dying.',
  amount: 'the damage as rolled, if there is any',
  named: true,
  details: [],
  roll: 'its save (saved, failed or the d20), or its check',
  read({ name }) {
    const key = effectKey(name.split(':')[0]!);
    return (pools, body, row, trace) => {
      const self = { pools, body };
      const duties = dutiesOf(self).filter((it) => 'settle' in it);
      const names = [...new Set(duties.map((it) => it.name))];
      const isDying = body.rules.checkDying && fold(name) === DYING_CHECK.name;
      const duty = isDying ? DYING_CHECK : duties.find((it) => (key ? effectKey(it.name) === key : names.length === 1));
      if (!duty && !key) refuseCell('details', '', names.length > 0 ? list(names) : "the effect's name");
      trace?.open(capitalised(duty?.name ?? name));
      if (duty) return void duty.settle!(self, cellsOf(row), trace);
      const choice = CHOICES.find(name);
      if (choice) return trace?.cite(TRIES, DEEDS[choice]);
      if (conditionsOf(self) & DEAD) return trace?.cite(COMMON.dead);
      trace?.cite(NOT_OWED);
      const suggestion = new Vocabulary(names).guess(name) ?? names[0];
      const text = `it has no "${name}" that goes on, so this row changed nothing${suggestion ? `; write "${suggestion}" if that was meant` : ''}`;
      row.remind(text, { code: 'near-miss', column: 'details', suggestion });
    };
  },
};
