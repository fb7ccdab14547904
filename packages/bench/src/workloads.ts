import * as engine from '@woundbook/engine';
import type { Result, RuleSetId, Value } from '@woundbook/engine';
import type { Arguments, SheetFunction } from '@woundbook/engine/sheet';
import { campaign, drawing, type Draw } from './campaigns.ts';
import { mixedExpressions } from './dice.ts';
import { gameNights } from './game-nights.ts';

/** One job for a spreadsheet function, and the same job for the engine's own API if it has a way to do it. */
export interface Workload {
  readonly what: string;
  readonly args: Arguments;
  readonly api?: () => Result<unknown> | Result<unknown>[];
}

const USUAL_CELLS = 1000;

/** A plausible cell for each argument of the cell functions, by its name. */
const CELLS: Record<string, (draw: Draw) => Value> = {
  wounds: (draw) => draw.upTo(28),
  vigor: (draw) => draw.upTo(60),
  hp: (draw) => draw.upTo(60),
  max_wounds: (draw) => 28 + draw.upTo(20),
  max_vigor: (draw) => 60 + draw.upTo(20),
  max_hp: (draw) => 60 + draw.upTo(20),
  damage: (draw) => draw.upTo(40),
  amount: (draw) => String(draw.upTo(40)),
  multiplier: (draw) => draw.pick<Value>('', 2, 'x3'),
  con: (draw) => 6 + draw.upTo(20),
  threshold: (draw) => 6 + draw.upTo(20),
  size: (draw) => draw.pick('', 'Small', 'huge'),
  hit_dice: (draw) => `${draw.upTo(20)}d${draw.pick(6, 8, 10)}+${draw.upTo(90)}`,
  dice: (draw) => `${draw.upTo(8)}d${draw.pick(4, 6, 8, 10)}+${draw.upTo(30)}`,
  at_least: (draw) => draw.upTo(50),
  seed: (draw) => draw.upTo(1e6),
  bleed: (draw) => draw.upTo(4),
  wounds_lost: (draw) => draw.upTo(20),
  roll: (draw) => draw.upTo(8),
  bonus: (draw) => draw.upTo(20),
  ac: (draw) => 14 + draw.upTo(12),
  touch: (draw) => 8 + draw.upTo(6),
  flat_footed_ac: (draw) => 8 + draw.upTo(10),
};

function cellWorkload({ id, params }: SheetFunction, scale: number): Workload {
  const draw = drawing(scale);
  const cells = USUAL_CELLS * scale;
  const columns = params.map(({ name, optional }) => {
    if (id === 'DICE_ROLL' && name === 'dice') return mixedExpressions(cells);
    const cell = CELLS[name];
    if (!cell && !optional) throw new Error(`The benchmark has no cells for ${id}'s ${name}`);
    return cell && Array.from({ length: cells }, () => cell(draw));
  });
  const [first = [], second = []] = columns;
  const each = (call: (first: never, second: never) => Result<unknown>) => () =>
    first.map((cell, at) => call(cell as never, second[at] as never));
  const api = {
    DICE_ROLL: engine.roll,
    DICE_MEAN: engine.diceMean,
    DICE_CHANCE: engine.diceChance,
    WAR_PICTURE: engine.pictureWounds,
  }[id];
  return {
    what: `${USUAL_CELLS.toLocaleString('en-US')} cells`,
    args: columns.map((column) => column?.map((cell) => [cell])),
    ...(api && { api: each(api) }),
  };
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

/** `scale` multiplies the size of the job: cells, rows, monsters, attacks, fights or a duel's pairs of states. */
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
      return [cellWorkload(declared, scale)];
  }
}
