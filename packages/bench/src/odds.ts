import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { duel, explain, odds, orThrow, simulate, type Fight, type RosterEntry, type Value } from '@woundbook/engine';
import { callBundle } from './bundle.ts';
import { campaign } from './campaigns.ts';
import { compare, formatTime, markdownTable, measure, printRows, type Row } from './measure.ts';
import { baselineOdds } from './odds-baseline.ts';

const RULES = ['wv', 'war', 'hp'] as const;
const FIGHTS = 10_000;
const PEER_FIGHTS = 2_000;

const GREATSWORD = 'greatsword +14/+9/+4 (2d6+9/19-20)';
const FLAMING = 'longsword +15/+10/+5 (1d8+7/19-20 plus 1d6 fire)';
const CLAWS = '2 claws +13 (1d6+5), bite +13 (1d8+5)';
const SNEAK = 'rapier +12/+7 (1d6+3/18-20 plus 4d6)';
const HEALER =
  'cure (heal 3d8+8, 3/day); channel (heal 4d6, area, 4/day); prayer (prayer 8 rounds, area, 1/day); ' +
  'hold (paralyzed 8 rounds, Will DC 15 negates, 1/day)';
const CASTER =
  'lightning (8d6 electricity, Reflex DC 17 half, 2/day); ray (ranged touch +6, 8d6 fire, 2/day); ' +
  'missiles (4d4+4 force, 4/day); haste (haste 8 rounds, area, 1/day)';
const GREATSWORDS = Array<string>(4).fill(GREATSWORD);

/** As much of dnd-combat-simulator as is used here. It has no types of its own. */
interface Peer {
  Combatant: new (id: string, ...numbers: number[]) => { addAttack(attack: object): void };
  Attack: new (sides: number, dice: number, bonus: number) => object;
  Party: new () => { addMember(member: object): void };
  Combat: new () => { addParty(party: object, id: string): void; runFight(): unknown[]; reset(): void };
}

/** Each call gets the next of a few variants, so that no cache of answers could help. */
function varying<T>(run: (step: number, call: number) => T): () => T {
  let calls = 0;
  return () => run((++calls % 7) - 3, calls);
}

function veteran(name: string, step: number, entry: Partial<RosterEntry> = {}): RosterEntry {
  return { name, maxVigor: 60 + step, hp: 74 + step, con: 14, ac: 20, attack: GREATSWORD, ...entry };
}

const titan = (step: number) => veteran('Titan', 0, { maxVigor: 300 + step, hp: 330 + step, con: 30 });
const fourEach = (step: number) => ['Red', 'Blue'].map((side) => veteran(side, step, { side, count: 4 }));

/** The header of each column is near enough its key for the roster to find it. */
function cells(roster: RosterEntry[]): Value[][] {
  return [Object.keys(roster[0]!), ...roster.map((entry) => Object.values(entry) as Value[])];
}

const baseline = (step: number) =>
  baselineOdds({ vigor: 300 + step, wounds: 60, threshold: 30, attackers: 4, rounds: 10 });

function peerFights(step: number): number {
  const peer = createRequire(import.meta.url)('dnd-combat-simulator') as Peer;
  const combat = new peer.Combat();
  for (const side of ['Red', 'Blue']) {
    const party = new peer.Party();
    for (let at = 0; at < 4; at++) {
      const member = new peer.Combatant(side + at, 74 + step, 20, 0, 9, 6, 2, 9);
      for (let more = 0; more < 2; more++) member.addAttack(new peer.Attack(6, 2, 9));
      party.addMember(member);
    }
    combat.addParty(party, side);
  }
  let survivors = 0;
  for (let fight = 0; fight < PEER_FIGHTS; fight++) {
    survivors += combat.runFight().length;
    combat.reset();
  }
  return survivors;
}

/** A runtime that has seen one rule set alone would flatter every figure here. */
async function serveEveryRuleSet(): Promise<void> {
  for (const rules of RULES) {
    if (rules !== 'hp') orThrow(explain(campaign(20, 2000, rules, 1).entries));
    const pair = [veteran('Ash', 0), veteran('Orc', 1)];
    orThrow(odds({ rules, roster: [titan(0)] }, { attacks: [FLAMING, CLAWS] }));
    orThrow(duel({ rules, roster: pair }));
    orThrow(simulate({ rules, roster: fourEach(0) }));
    await callBundle('WOUNDS_ODDS', [cells([titan(0)]), [[FLAMING], [CLAWS]], 5, rules]);
    await callBundle('WOUNDS_DUEL', [cells(pair), rules]);
    await callBundle('WOUNDS_SIMULATE', [cells(fourEach(0)), FIGHTS, 1, rules]);
  }
}

async function againstPeers(): Promise<Row[]> {
  const exact = (step: number) => orThrow(odds({ roster: [titan(step)] }, { attacks: GREATSWORDS, rounds: 10 }));
  const { rounds } = exact(0);
  baseline(0).forEach(({ wounded, dead }, at) => {
    assert(Math.abs(wounded - rounds[at]!.wounded) + Math.abs(dead - rounds[at]!.dead) < 1e-9, 'The odds disagree');
  });
  assert(peerFights(0) >= PEER_FIGHTS, 'The peer did not finish its fights');

  const compareOdds = (name: string, run: (step: number) => unknown) =>
    compare(
      `${name}: 300 vigor, 60 wounds, four attackers, ten rounds`,
      { name, run: varying(run) },
      [{ name: 'one attack written into the loop', run: varying(baseline) }],
      { timesAsLong: 1.5 },
    );
  const compareFights = (name: string, run: (step: number, seed: number) => unknown) =>
    compare(
      `${name}: four against four, each fight`,
      { name, operations: FIGHTS, run: varying(run) },
      [{ name: 'dnd-combat-simulator', operations: PEER_FIGHTS, run: varying(peerFights) }],
      { timesFaster: 4 },
    );
  return [
    await compareOdds('`WOUNDS_ODDS`', (step) => callBundle('WOUNDS_ODDS', [cells([titan(step)]), [GREATSWORDS], 10])),
    await compareOdds('`odds`', exact),
    await compareFights('`WOUNDS_SIMULATE`', (step, seed) =>
      callBundle('WOUNDS_SIMULATE', [cells(fourEach(step)), FIGHTS, seed]),
    ),
    await compareFights('`simulate`', (step, seed) => orThrow(simulate({ roster: fourEach(step) }, { seed }))),
    await compareFights("`simulate` with the peer's targeting, `weakest`", (step, seed) =>
      orThrow(simulate({ roster: fourEach(step) }, { seed, targeting: 'weakest' })),
    ),
    await compareFights('`simulate` under `war`', (step, seed) =>
      orThrow(simulate({ rules: 'war', roster: fourEach(step) }, { seed })),
    ),
  ];
}

/** Two veterans, a healer and a caster on each side. */
function withCasters(step: number): RosterEntry[] {
  const defences = { touch: 12, fort: 6, ref: 5, will: 6 };
  return ['Red', 'Blue'].flatMap((side) => [
    veteran(side, step, { ...defences, side, count: 2 }),
    veteran(`${side} priest`, step - 15, { ...defences, side, attack: 'mace +10/+5 (1d8+3)', actions: HEALER }),
    veteran(`${side} mage`, step - 25, { ...defences, side, attack: 'dagger +4 (1d4/19-20)', actions: CASTER }),
  ]);
}

type Question = (
  rules: Fight['rules'],
  step: number,
  seed: number,
) => { readonly exact?: boolean; readonly notes: unknown };

const QUESTIONS: Record<string, Question> = {
  'Odds: 60 vigor, one attacker, five rounds': (rules, step) =>
    orThrow(odds({ rules, roster: [veteran('Ash', step)] }, { attacks: GREATSWORD })),
  'Odds: 300 vigor, four greatswords, ten rounds': (rules, step) =>
    orThrow(odds({ rules, roster: [titan(step)] }, { attacks: GREATSWORDS, rounds: 10 })),
  'The same with mixed weapons, DR and fast healing': (rules, step) =>
    orThrow(
      odds(
        { rules, roster: [{ ...titan(step), dr: '5/-', fastHealing: 5 }] },
        { attacks: [GREATSWORD, FLAMING, CLAWS, SNEAK], rounds: 10 },
      ),
    ),
  'Duel: 12 vigor each, one attack': (rules, step) => {
    const novice = { maxVigor: 12 + step, hp: 14 + step, ac: 16, attack: 'longsword +5 (1d8+3/19-20)' };
    return orThrow(duel({ rules, roster: [veteran('Ash', 0, novice), veteran('Orc', 0, novice)] }));
  },
  'Duel: 60 vigor each': (rules, step) => orThrow(duel({ rules, roster: [veteran('Ash', step), veteran('Orc', 0)] })),
  'Duel: 160 against 150 vigor, mixed weapons': (rules, step) =>
    orThrow(duel({ rules, roster: [veteran('Ash', 100 + step), veteran('Orc', 90, { attack: FLAMING })] })),
  '10,000 fights: four against four': (rules, step, seed) =>
    orThrow(simulate({ rules, roster: fourEach(step) }, { seed })),
  '10,000 fights: the same with casters and healers': (rules, step, seed) =>
    orThrow(simulate({ rules, roster: withCasters(step) }, { seed })),
  '10,000 fights: four mixed against a regenerating troll and six orcs': (rules, step, seed) => {
    const roster = [
      ...[GREATSWORD, FLAMING, CLAWS, SNEAK].map((attack, at) =>
        veteran(`Hero ${at}`, step, { side: 'Party', attack }),
      ),
      veteran('Troll', 40, { con: 23, regeneration: '5 (fire)', dr: '5/magic', attack: CLAWS }),
      veteran('Orc', -40, { count: 6, ac: 14, attack: 'falchion +8 (2d4+6/18-20)' }),
    ];
    return orThrow(simulate({ rules, roster }, { seed }));
  },
};

async function underEachRuleSet(): Promise<void> {
  const rows: string[][] = [];
  for (const [work, ask] of Object.entries(QUESTIONS)) {
    const timings = await measure(
      RULES.map((rules) => ({
        name: ask(rules, 0, 0).exact === false ? ', estimated' : '',
        run: varying((step, seed) => ask(rules, step, seed)),
      })),
      { rounds: 5, turnMilliseconds: 20 },
    );
    rows.push([work, ...timings.map(({ name, milliseconds }) => formatTime(milliseconds) + name)]);
  }
  console.log(`\n## Under each rule set\n\n${markdownTable(['Work', ...RULES], rows)}`);
}

export async function benchOdds(): Promise<void> {
  await serveEveryRuleSet();
  printRows('Odds and simulation', await againstPeers());
  await underEachRuleSet();
}
