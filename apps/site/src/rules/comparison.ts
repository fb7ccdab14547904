import {
  convert,
  odds,
  orThrow,
  planRecovery,
  simulate,
  track,
  type LogEntry,
  type RosterEntry,
  type RuleSetId,
} from '@woundbook/engine';
import { counted, percent } from '@woundbook/ui/numbers';

/** `share`, from 0 to 1, is drawn as a bar. */
export interface Figure {
  readonly text: string;
  readonly share?: number;
}

export interface Comparison {
  readonly title: string;
  readonly setting: string;
  readonly rows: readonly { readonly label: string; readonly figures: Partial<Record<RuleSetId, Figure>> }[];
  readonly note: string;
}

const VARIANTS = ['wv', 'war'] as const;
export const ALL = ['hp', ...VARIANTS] as const;

function each<Id extends RuleSetId, T>(ids: readonly Id[], work: (id: Id) => T): Record<Id, T> {
  return Object.fromEntries(ids.map((id) => [id, work(id)])) as Record<Id, T>;
}

const chance = (share = 0): Figure => ({ text: percent(share), share });

const FIGHTER: RosterEntry = {
  name: 'Fighter',
  hitDice: '5d10+10',
  hp: 42,
  con: 14,
  ac: 20,
  touch: 11,
  flatFooted: 19,
  init: 1,
  attack: 'longsword +9 (1d8+5/19-20)',
};

const RAIDER: RosterEntry = {
  name: 'Raider',
  hitDice: '4d10+8',
  hp: 30,
  con: 14,
  ac: 17,
  touch: 11,
  flatFooted: 16,
  init: 1,
  attack: 'greataxe +8 (1d12+5/x3)',
};

const PARTY: readonly RosterEntry[] = [
  { ...FIGHTER, fort: 6, ref: 2, will: 2 },
  {
    name: 'Rogue',
    hitDice: '5d8+5',
    hp: 31,
    con: 12,
    ac: 18,
    touch: 14,
    flatFooted: 14,
    init: 4,
    attack: 'rapier +8 (1d6+2/18-20 plus 3d6 sneak attack)',
  },
  {
    name: 'Cleric',
    hitDice: '5d8+10',
    hp: 36,
    con: 14,
    ac: 19,
    touch: 10,
    flatFooted: 19,
    attack: 'mace +5 (1d8+2)',
    actions: 'cure serious wounds (heal 3d8+5, 2/day); channel energy (heal 3d6, area, 4/day)',
  },
  {
    name: 'Wizard',
    hitDice: '5d6+5',
    hp: 25,
    con: 12,
    ac: 16,
    touch: 12,
    flatFooted: 14,
    init: 2,
    attack: 'dagger +2 (1d4/19-20)',
    actions: 'fireball (5d6 fire, Reflex DC 17 half, 2/day); magic missile (3d4+3 force, 3/day)',
  },
];

function toughness(): Comparison {
  const fighters = [
    ['Name', 'Hit Dice', 'HP', 'Con'],
    ['Level 1', '1d10+2', 12, 14],
    ['Level 5', '5d10+10', 42, 14],
    ['Level 10', '10d10+20', 79, 14],
  ];
  const converted = each(VARIANTS, (rules) => orThrow(convert(fighters, { rules })).creatures);
  return {
    title: 'How much can a fighter take?',
    setting: 'Ordinary damage that takes a fighter with Con 14 from fresh to wounded, or to 0 hit points.',
    rows: converted.wv.map(({ entry, toWound, toKill }, at) => ({
      label: entry.name,
      figures: {
        hp: { text: String(entry.hp) },
        wv: { text: `${toWound}, and ${toKill} to kill` },
        war: { text: `${converted.war[at]?.toWound}, or ${converted.war[at]?.toKill} wounds to kill` },
      },
    })),
    note: 'Under Wounds and Vigor, a wounded fighter is still standing. Under Wounds and Armor, only criticals, surprise and the like deal wounds.',
  };
}

function danger(): Comparison {
  const attacks = [RAIDER.attack ?? '', RAIDER.attack ?? ''];
  const after = each(ALL, (rules) => orThrow(odds({ rules, roster: [FIGHTER] }, { attacks, rounds: 4 })).rounds.at(-1));
  return {
    title: 'How dangerous is a bad spot?',
    setting: `A level 5 fighter (${FIGHTER.hp} hit points, AC ${FIGHTER.ac}) is pinned for four rounds by two raiders, each with ${RAIDER.attack}.`,
    rows: [
      { label: 'Wounded', figures: each(VARIANTS, (id) => chance(after[id]?.wounded)) },
      { label: 'Knocked out', figures: each(ALL, (id) => chance(after[id]?.unconscious)) },
      { label: 'Dead', figures: each(ALL, (id) => chance(after[id]?.dead)) },
    ],
    note: 'These chances are exact. The fighter does not act, so Wounds and Vigor calls for no check to stay conscious. “Wounded” means at the threshold there, and any wound at all under Wounds and Armor.',
  };
}

function encounter(): Comparison {
  const fights = 20_000;
  const roster = [...PARTY.map((it) => ({ ...it, side: 'Party' })), { ...RAIDER, ref: 2, side: 'Raiders', count: 4 }];
  const run = each(ALL, (rules) => orThrow(simulate({ rules, roster }, { fights, seed: 1 })));
  const partyOf = (id: RuleSetId) => run[id].sides.find(({ side }) => side === 'Party');
  const named = (id: RuleSetId, name: string) => run[id].creatures.find((it) => it.name === name);
  const margin = Math.max(...ALL.flatMap((id) => [...run[id].sides, ...run[id].creatures].map((it) => it.margin)));
  return {
    title: 'How does a whole fight go?',
    setting: `That fighter, a rogue, a cleric who heals and a wizard with two fireballs meet four such raiders (${RAIDER.hp} hit points, AC ${RAIDER.ac}), and fight to the end.`,
    rows: [
      { label: 'The party wins', figures: each(ALL, (id) => chance(partyOf(id)?.wins)) },
      { label: 'Anyone in it dies', figures: each(ALL, (id) => chance(partyOf(id)?.anyDead)) },
      { label: 'Rounds', figures: each(ALL, (id) => ({ text: run[id].rounds.toFixed(1) })) },
      { label: 'The fighter is wounded', figures: each(VARIANTS, (id) => chance(named(id, 'Fighter')?.wounded)) },
      { label: 'The wizard dies', figures: each(ALL, (id) => chance(named(id, 'Wizard')?.dead)) },
    ],
    note: `From ${fights.toLocaleString('en')} simulated fights under each, good to within ${(margin * 100).toFixed(1)} percentage points. Blasts go at crowds and the cleric raises the fallen. Nobody flees, and those who bleed out afterwards count as dead.`,
  };
}

function recovery(): Comparison {
  const roster = [FIGHTER];
  const blow: LogEntry = { target: FIGHTER.name, amount: 36, dice: '1d12+5', details: 'crit x3' };
  const logs = { wv: [blow], war: [blow, { target: FIGHTER.name, event: 'first aid' }] };
  const days = (rules: keyof typeof logs, method: string): Figure => {
    const plans = orThrow(planRecovery({ rules, roster, log: logs[rules] }))[0]?.plans;
    const count = Math.round(plans?.find((plan) => plan.method === method)?.daysToWhole ?? Number.NaN);
    return { text: counted(count, 'day') };
  };
  const lost = (rules: keyof typeof logs): Figure => {
    const { wounds = 0, maxWounds = 0 } = orThrow(track({ rules, roster, log: logs[rules] })).creatures[0] ?? {};
    return { text: `${maxWounds - wounds} of ${maxWounds}` };
  };
  return {
    title: 'How long until they are whole?',
    setting: `That fighter takes one greataxe critical for ${blow.amount}, and gets first aid.`,
    rows: [
      { label: 'Wounds lost', figures: each(VARIANTS, lost) },
      { label: 'With sleep alone', figures: { wv: days('wv', 'sleep'), war: days('war', 'untreated') } },
      { label: 'In bed, with care', figures: { wv: days('wv', 'bed rest'), war: days('war', 'treated') } },
      { label: 'With a spell a day', figures: each(VARIANTS, (id) => days(id, 'magic')) },
    ],
    note: 'Wounds and Armor heals by checks and rolls, so its days are averages. The spell is a cure under Wounds and Vigor, and a restoration under Wounds and Armor.',
  };
}

export function comparisons(): Comparison[] {
  return [toughness(), danger(), encounter(), recovery()];
}
