import { effectKey } from '../creature/effect.ts';
import { refuseCell } from '../input/refusal.ts';
import { someNames, Vocabulary } from '../input/words.ts';
import type { RuleId } from '../rules/catalogue/index.ts';
import type { EventInfo } from '../rules/log/event.ts';
import { fightXp, xpText } from './foes.ts';
import type { Member } from './member.ts';
import type { Names } from './names.ts';
import type { PassingTime } from './passing-time.ts';
import { isInvisibility, setShown } from './players.ts';
import type { Move, Presence } from './presence.ts';
import { afterFight, slotIndex, withInitiative, withMark, withTurn } from './turn-order.ts';
import type { Beside, TurnOrder } from './turn-order.ts';

/** What the events below act on: who is here, whose turn it is, and what the players see. */
export interface Scene {
  readonly everyone: readonly Member[];
  readonly presence: Presence;
  readonly time: PassingTime;
  order: TurnOrder;
  /** It is present and alive. */
  takesTurns(member: Member): boolean;
  /** Ends what lasted until the turn of those now acting. */
  beginTurn(): void;
}

/** Puts a sentence in the history. */
export type Say = (rule: RuleId, sentence: string) => void;

/** It refuses, if at all, before it has changed anything. */
export type SceneChange = (scene: Scene, targets: readonly Member[], amount: number | undefined, say?: Say) => void;

/** An event that is the same under every rule set, and changes no pool itself. */
export interface SceneEvent extends EventInfo {
  readonly synonyms: readonly string[];
  readonly signed?: boolean;
  readonly move?: Move;
  read(details: string, names: Names): SceneChange;
}

function badDetails(details: string, expected: string): never {
  return refuseCell('details', details, expected, { column: 'details', code: 'unknown-word' });
}

function moveEvent(move: Move, synonyms: string[], summary: string): SceneEvent {
  const change: SceneChange = (scene, targets, _, say) => {
    const { presence, order } = scene;
    for (const member of targets) presence.move(member, move);
    if (move === 'join' && order.acting.length > 0)
      scene.order = { ...order, arrived: [...new Set([...order.arrived, ...targets])] };
    say?.('common.encounters', `${someNames(targets)} ${move}${targets.length === 1 ? 's' : ''}.`);
  };
  return {
    name: move,
    synonyms,
    summary,
    details: [],
    move,
    read: (details) => (details ? badDetails(details, `no details for "${move}"`) : change),
  };
}

/** The `Details` of an `initiative` row that names a place. */
export const BESIDE = /^(before|after)\b[\s:]*(.+)$/is;

function readBeside(details: string, names: Names): Beside {
  const [, where, name] = BESIDE.exec(details) ?? [];
  if (!where || !name) badDetails(details, '"after" or "before" and the name of a creature');
  return { where: where.toLowerCase() === 'after' ? 'after' : 'before', member: names.one(name, 'Details') };
}

function totalBeside(order: TurnOrder, { member }: Beside, targets: readonly Member[], amount?: number): number {
  const contradiction = { column: 'details', code: 'contradiction' } as const;
  if (targets.includes(member)) refuseCell('details', member.name, 'a creature that is not a target', contradiction);
  const { total } =
    order.slots[slotIndex(order, member)] ??
    refuseCell('details', member.name, 'a creature that has an initiative', contradiction);
  if (amount !== undefined && amount !== total)
    refuseCell('amount', amount, `a blank, or ${member.name}'s ${total}`, { ...contradiction, column: 'amount' });
  return total;
}

const initiative: SceneEvent = {
  name: 'initiative',
  synonyms: ['init'],
  summary:
    'A place in the order, for one creature or a group that acts together. A later row replaces it. To delay or ready, put "after" or "before" and a name in Details.',
  amount: 'the total; type zero for 0',
  signed: true,
  details: [],
  read(details, names) {
    const beside = details ? readBeside(details, names) : undefined;
    return (scene, members, amount, say) => {
      const total = beside
        ? totalBeside(scene.order, beside, members, amount)
        : (amount ?? refuseCell('amount', '', 'the initiative total; type "zero" for 0', { column: 'amount' }));
      scene.order = withInitiative(scene.order, { members, total }, (it) => scene.takesTurns(it), beside);
      const place = beside ? `, just ${beside.where} ${beside.member.name}` : '';
      say?.(beside ? 'common.delay' : 'common.initiative', `Initiative ${total} for ${someNames(members)}${place}.`);
    };
  },
};

const TURN_WORDS = new Vocabulary(['resumed', 'paid', 'taken', 'owed'], { resumed: ['resume', 'again'] });

/** A fight that is carried forward says this, `taken` and `owed` where a change of initiative has mixed up the round. */
const PLACES_BEGUN = /\b(\d{1,4}) begun\b/i;

const turn: SceneEvent = {
  name: 'turn',
  synonyms: ['begin turn', 'start turn', 'start of turn'],
  summary:
    'The turn of its targets begins. With "resumed" in Details it goes on instead, and "paid" says that its cost has been met.',
  details: [],
  read(details) {
    const [placed = '', begun] = PLACES_BEGUN.exec(details) ?? [];
    const words = (details.replace(placed, '').match(/[^\s,;]+/g) ?? []).map(
      (word) => TURN_WORDS.find(word) ?? badDetails(word, '"resumed", "paid" or no details'),
    );
    const [resumed, paid] = [words.includes('resumed'), words.includes('paid')];
    const mark = words.find((word) => word === 'taken' || word === 'owed');
    if (mark)
      return (scene, targets, _, say) => {
        scene.order = withMark(scene.order, targets, mark);
        say?.('common.turns', `This round's turn of ${someNames(targets)} is ${mark}.`);
      };
    return (scene, targets, _, say) => {
      const order = withTurn(scene.order, targets, resumed);
      const place = begun && { begun: Math.min(Number(begun), order.slots.length), taken: [], owed: [] };
      const { round, clock } = (scene.order = place ? { ...order, ...place } : order);
      if (paid || !resumed) for (const member of targets) member.paidAt = paid ? clock : undefined;
      say?.('common.turns', `Round ${round}: ${resumed ? 'back to ' : ''}the turn of ${someNames(targets)}.`);
      if (!resumed) scene.beginTurn();
    };
  },
};

const endFight: SceneChange = (scene, _, __, say) => {
  const { round } = scene.order;
  if (say) for (const member of scene.everyone) scene.time.catchUp(member);
  say?.(
    'common.end-of-fight',
    round > 0 ? `The fight ends in round ${round}.${xpText(fightXp(scene))}` : 'No fight is on: no change.',
  );
  scene.order = afterFight(scene.order);
};

function showCreatures(shown: boolean): SceneChange {
  return ({ time }, targets, _, say) => {
    for (const member of targets) {
      time.catchUp(member);
      member.hidden = !shown;
      if (!shown) continue;
      for (const { effect } of member.pools.effects) if (isInvisibility(effect)) setShown(member, effect.key, true);
    }
    say?.('common.players', `The players ${shown ? '' : 'do not '}see ${someNames(targets)}.`);
  };
}

function showEffect(shown: boolean, name: string): SceneChange {
  const key = effectKey(name);
  return ({ time }, targets, _, say) => {
    for (const member of targets) time.catchUp(member);
    const bearers = targets.filter(({ pools }) => pools.effects.some(({ effect }) => effect.key === key));
    if (bearers.length === 0) badDetails(name, `the name of an effect on ${someNames(targets)}, or a blank`);
    for (const member of bearers) setShown(member, key, shown);
    say?.('common.players', `The players ${shown ? '' : 'do not '}see ${name} on ${someNames(bearers)}.`);
  };
}

function showEvent(name: 'show' | 'hide', synonyms: string[], summary: string): SceneEvent {
  const shown = name === 'show';
  const read = (details: string) => (details ? showEffect(shown, details) : showCreatures(shown));
  return { name, synonyms, summary, details: [], read };
}

export const SCENE_EVENTS: readonly SceneEvent[] = [
  moveEvent('join', ['joins', 'arrive', 'arrives', 'enter', 'enters'], 'Creatures or a whole encounter arrive.'),
  moveEvent('leave', ['leaves', 'exit', 'exits'], 'Creatures or a whole encounter go. Their state is kept.'),
  initiative,
  turn,
  {
    name: 'end fight',
    synonyms: ['end of fight', 'end the fight', 'fight ends', 'fight over', 'end combat', 'end of combat'],
    summary: 'Clears the order of initiative and the count of rounds.',
    details: [],
    everyone: true,
    read: (details) => (details ? badDetails(details, 'no details for "end fight"') : endFight),
  },
  showEvent('hide', [], "Keeps a creature off the players' view, or one of its effects if Details names it."),
  showEvent('show', ['share', 'reveal'], "Puts a creature on the players' view, or the effect that Details names."),
];
