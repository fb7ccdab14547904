import type { LogEntry } from '@woundbook/engine';
import { ASH, BANDIT, BRAMBLE } from './cast.ts';
import { example, pick, startAt, typed, withWounds } from './example.ts';

const TOTAL = { max: 40 };

const initiative = (target: string, amount: number | string): LogEntry => ({ target, event: 'initiative', amount });
const turn = (target: string): LogEntry => ({ target, event: 'turn' });

const ASH_GOES_FIRST = [initiative('Ash', 18), initiative('Bandit', 12), initiative('Bramble', 5), turn('Ash')];

export const ENCOUNTER_EXAMPLES = {
  'common.encounters': example(
    'A bandit waits in the encounter called Ambush when a rockfall hits all.',
    { bandit: pick('The ambush', ['is still to come', 'has joined']), amount: typed('Damage', 9) },
    ({ bandit, amount }) => ({
      roster: [ASH, { ...BANDIT, encounter: 'Ambush' }],
      log: [...(bandit === 'has joined' ? [{ target: 'Ambush', event: 'join' }] : []), { target: 'all', amount }],
    }),
  ),
  'common.initiative': example(
    'Ash has an initiative modifier of +1, and a bandit +3.',
    { ash: typed("Ash's total", 14, TOTAL), bandit: typed("The bandit's total", 14, TOTAL) },
    ({ ash, bandit }) => ({
      roster: [
        { ...ASH, init: 1 },
        { ...BANDIT, init: 3 },
      ],
      log: [initiative('Ash', ash), initiative('Bandit', bandit)],
      tell: 'order',
    }),
  ),
  'common.turns': example(
    'Ash acts before a bandit and Bramble, and strikes the bandit.',
    { amount: typed('Damage', 50) },
    ({ amount }) => ({
      roster: [ASH, BANDIT, BRAMBLE],
      log: [...ASH_GOES_FIRST, { target: 'Bandit', amount, dice: '6d12', details: 'crit x4' }],
      tell: 'order',
    }),
  ),
  'common.delay': example(
    'Ash won initiative, and waits.',
    { details: pick('Ash acts', ['after Bandit', 'before Bramble', 'after Bramble']) },
    ({ details }) => ({
      roster: [ASH, BANDIT, BRAMBLE],
      log: [...ASH_GOES_FIRST, { event: 'initiative', details }],
      tell: 'order',
    }),
  ),
  'common.once-a-turn': withWounds(
    example(
      'Ash is down to 10 wounds, and has two act rows. Strain is a rule of Wounds and Vigor.',
      { turns: pick('They are in', ['one turn', 'two turns']) },
      ({ turns }) => {
        const act = { event: 'act', roll: 20 };
        const between = turns === 'one turn' ? [] : [{ event: 'rounds', amount: 1 }, turn('Ash')];
        return { roster: [ASH], log: [startAt('wounds', 10), turn('Ash'), act, ...between, act] };
      },
    ),
  ),
  'common.end-of-fight': example(
    'Ash has fought for some rounds.',
    { amount: typed('Rounds gone by', 3), event: pick('Then comes', ['end fight', 'rest']) },
    ({ amount, event }) => ({
      roster: [ASH],
      log: [initiative('Ash', 12), { event: 'rounds', amount }, { event }],
    }),
  ),
  'common.players': example(
    'Ash is blessed and secretly charmed, and a bandit is invisible.',
    { shown: pick('The GM shows', ['the bandit', 'the charm', 'nothing']) },
    ({ shown }) => ({
      roster: [{ ...ASH, side: 'Party' }, BANDIT],
      log: [
        { event: 'effect', details: 'bless' },
        { event: 'effect', details: 'charmed' },
        { target: 'Bandit', event: 'effect', details: 'invisible' },
        ...(shown === 'the charm' ? [{ event: 'show', details: 'charmed' }] : []),
        ...(shown === 'the bandit' ? [{ target: 'Bandit', event: 'show' }] : []),
      ],
      tell: 'players',
    }),
  ),
};
