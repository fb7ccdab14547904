import * as engine from '@woundbook/engine';
import type { Result, RuleSetId, Value } from '@woundbook/engine';
import type { Arguments, SheetFunction } from '@woundbook/engine/sheet';
import { campaign, drawing } from './campaigns.ts';
import { gameNights } from './game-nights.ts';

/** One job for a spreadsheet function, and the same job for the engine's own API. */
export interface Workload {
  readonly what: string;
  readonly args: Arguments;
  readonly api: () => Result<unknown>;
}

export function statBlocks(count: number, seed: number): string {
  const draw = drawing(seed);
  return Array.from({ length: count }, (_, at) => {
    const level = draw.upTo(20);
    const bonus = level + draw.upTo(6);
    return [
      `Fen Horror ${at + 1} CR ${level}`,
      `XP ${400 * level}`,
      `CE ${draw.pick('Medium', 'Large', 'Huge')} ${draw.pick('aberration', 'magical beast', 'outsider (evil, extraplanar)')}`,
      `Init +${draw.upTo(8)}; Senses darkvision 60 ft., scent; Perception +${bonus}`,
      'DEFENSE',
      `AC ${12 + level}, touch 11, flat-footed ${10 + level} (+2 Dex, +${level + 1} natural, –1 size)`,
      `hp ${Math.floor(8.5 * level)} (${level}d10+${3 * level})${draw.pick('', '', '; fast healing 5')}`,
      `Fort +${bonus}, Ref +4, Will +3`,
      draw.pick(
        'DR 10/cold iron and good; Immune poison; Resist acid 10, fire 10',
        'Immune cold, mind-affecting effects',
        'SR 18',
      ),
      'OFFENSE',
      'Speed 30 ft., swim 40 ft.',
      `Melee bite +${bonus} (2d6+${level}/19–20 plus grab), 2 claws +${bonus} (1d8+${draw.upTo(9)} plus 1d6 acid)`,
      `Special Attacks rend (2 claws, 1d8+${level})`,
      'STATISTICS',
      `Str ${14 + level}, Dex 14, Con 16, Int ${draw.upTo(12)}, Wis 9, Cha 6`,
      `Base Atk +${level}; CMB +${bonus}; CMD ${bonus + 12}`,
      'Feats Improved Initiative, Iron Will, Power Attack, Weapon Focus (bite)',
      'Skills Perception +8, Stealth +5, Swim +16',
      'ECOLOGY',
      'Environment cold marshes',
      'Treasure standard',
    ].join('\n');
  }).join('\n\n');
}

const LOGS = { 'a brawl': campaign, 'game nights': gameNights };

/** The roster and the log both grow. */
function campaignWorkloads(api: (played: engine.Campaign) => Result<unknown>, scale: number): Workload[] {
  return Object.entries(LOGS).flatMap(([kind, generate]) =>
    (['wv', 'war'] as const).map((rules) => {
      const { roster, log, entries } = generate(40 * scale, 2000 * scale, rules, scale);
      return {
        what: `40 creatures, 2,000 rows of ${kind}, ${rules}`,
        args: [roster, log, rules],
        api: () => api(entries),
      };
    }),
  );
}

const HEADER = ['Name', 'Side', 'Level', 'HP', 'Con', 'AC', 'Attack'];
const GLAIVE = 'glaive +11/+6 (1d10+6/x3)';
const soldier = (name: string, side: string, hp: number) => [name, side, 6, hp, 13, 18, GLAIVE];

function adventureRoster(encounters: number): Value[][] {
  const foes = Array.from({ length: encounters }, (_, at) => [...soldier(`Guard ${at}`, '', 30), `Room ${at}`, 3]);
  return [[...HEADER, 'Encounter', 'Count'], [...soldier('Hero', '', 50), '', 4], ...foes];
}

interface ApiWorkload {
  readonly what: string;
  readonly at: (scale: number) => () => Result<unknown>;
}

function afterGameNights(api: (played: engine.Campaign) => Result<unknown>): ApiWorkload {
  return {
    what: '40 creatures, 2,000 rows of game nights',
    at(scale) {
      const { entries } = gameNights(40 * scale, 2000 * scale, 'wv', scale);
      return () => api(entries);
    },
  };
}

/** What no spreadsheet function does. */
export const API_WORKLOADS: Record<string, ApiWorkload> = {
  openCampaign: afterGameNights(engine.openCampaign),
  carryForward: afterGameNights((played) => engine.carryForward(played, { skipRolls: true })),
  wholeDay: {
    what: '1 encounter',
    at: (scale) => () => engine.wholeDay({ roster: adventureRoster(scale) }, { seed: 1 }),
  },
};

/** `scale` multiplies the size of the job: rows, monsters, attacks, fights or a duel's pairs of states. */
export function workloads(declared: SheetFunction, scale: number): Workload[] {
  const both = (make: (rules: RuleSetId) => Workload) => [make('wv'), make('war')];
  switch (declared.id) {
    case 'WOUNDS_TRACK':
      return campaignWorkloads(engine.track, scale);
    case 'WOUNDS_HISTORY':
      return campaignWorkloads(engine.explain, scale);
    case 'WOUNDS_RECOVERY':
      return campaignWorkloads(engine.planRecovery, scale);
    case 'WOUNDS_CONVERT': {
      const text = statBlocks(100 * scale, scale);
      return [
        { what: '100 stat blocks', args: [text.split('\n').map((line) => [line])], api: () => engine.convert(text) },
      ];
    }
    case 'DICE_TABLE': {
      const dice = `${10 * scale}d6`;
      return [{ what: '10d6', args: [dice], api: () => engine.diceDistribution(dice) }];
    }
    case 'WOUNDS_ODDS':
      return both((rules) => {
        const roster = [HEADER, soldier('Ash', 'Red', 70)];
        const rounds = 5 * scale;
        return {
          what: `5 rounds, ${rules}`,
          args: [roster, GLAIVE, rounds, rules],
          api: () => engine.odds({ rules, roster }, { attacks: GLAIVE, rounds }),
        };
      });
    case 'WOUNDS_DUEL':
      return both((rules) => {
        const roster = [HEADER, soldier('Ash', 'Red', 30 * scale), soldier('Bo', 'Blue', 30)];
        return { what: `30 hit points, ${rules}`, args: [roster, rules], api: () => engine.duel({ rules, roster }) };
      });
    case 'WOUNDS_SIMULATE':
      return both((rules) => {
        const roster = [
          HEADER,
          ...[1, 2, 3].flatMap((at) => [soldier(`Red ${at}`, 'Red', 50), soldier(`Blue ${at}`, 'Blue', 55)]),
        ];
        const fights = 1000 * scale;
        return {
          what: `1,000 fights, ${rules}`,
          args: [roster, fights, 1, rules],
          api: () => engine.simulate({ rules, roster }, { fights, seed: 1 }),
        };
      });
    case 'WOUNDS_SAMPLE_FIGHT':
      return both((rules) => {
        const roster = [HEADER, soldier('Ash', 'Red', 50 * scale), soldier('Bo', 'Blue', 55 * scale)];
        return {
          what: `50 hit points, ${rules}`,
          args: [roster, 1, rules],
          api: () => engine.sampleFight({ rules, roster }, { seed: 1 }),
        };
      });
    case 'WOUNDS_ADVENTURE':
      return both((rules) => {
        const roster = adventureRoster(scale);
        return {
          what: `1 encounter, ${rules}`,
          args: [roster, '', 1, rules],
          api: () => engine.adventure({ rules, roster }, { seed: 1 }),
        };
      });
    default:
      // A cell function is too quick for its growth to be felt.
      return [];
  }
}
