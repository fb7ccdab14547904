import type { RosterEntry } from '@woundbook/engine';
import { ASH, BANDIT, BRAMBLE } from './cast.ts';
import { example, pick, typed, type Scene } from './example.ts';

/** Ash and Bramble against some bandits, fought many times. */
function ambush(bandits: Partial<RosterEntry>, party: Partial<RosterEntry> = {}): Scene {
  return {
    roster: [
      { ...ASH, side: 'Party', attack: 'longsword +8 (1d8+4/19-20)', ...party },
      { ...BRAMBLE, side: 'Party', attack: 'mace +4 (1d8+1)', ...party },
      { ...BANDIT, side: 'Bandits', count: 2, encounter: 'Ambush', ...bandits },
    ],
    tell: 'risk',
  };
}

export const SIMULATED_EXAMPLES = {
  'common.withdrawal': example(
    'Ash and Bramble fight two bandits.',
    { morale: pick('Once hurt, each', { Withdraws: '', 'Fights on': 'fights on' }) },
    (party) => ambush({}, party),
  ),
  'common.charge': example(
    'Ash and Bramble fight two bandits.',
    { encounter: pick('The sides start', { Apart: 'Ambush', 'At blows': '' }) },
    (bandits) => ambush(bandits),
  ),
  'common.risk': example(
    'Ash and Bramble fight some bandits.',
    { count: typed('Bandits', 2, { min: 1, max: 6 }) },
    (bandits) => ambush(bandits),
  ),
};
