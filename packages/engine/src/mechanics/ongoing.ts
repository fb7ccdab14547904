import type { Chance } from '../chance/chance.ts';
import type { Ongoing } from '../creature/changes.ts';
import type { Deed } from '../creature/consequence.ts';
import { effectText, type Effect } from '../creature/effect.ts';
import { SAVE_NAMES, type Save } from '../creature/save.ts';
import { roundsIn } from '../creature/time.ts';
import type { Dice } from '../dice/index.ts';
import { counted } from '../input/words.ts';
import { apply, land } from '../rules/action/pipeline.ts';
import { readyPart } from '../rules/action/ready.ts';
import { HIT } from '../rules/attack/to-hit.ts';
import { judgeSave, naturalNeeded, saveRollFor } from '../rules/common/saves.ts';
import { DEAD } from '../rules/conditions.ts';
import { amend, endEffects, holdEffects, startEffect } from '../rules/effects/effects.ts';
import { running, type RunningEffect } from '../rules/effects/running.ts';
import type { Duty, Hooks, Settling } from '../rules/hooks.ts';
import { conditionsOf, type Fighter } from '../rules/rule-set.ts';
import { reason, type Trace } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const ONGOING_RULES = {
  'common.ongoing': {
    heading: 'Effects',
    title: 'Poison, and other things that go on',
    origin: 'core',
    text: 'An effect may deal damage each round, minute, hour or day, and may allow a save each time. Each time is an "ongoing" row. It ends when its count of those runs out, or with enough successes running. Passing time cures nothing. A further dose of a poison adds 2 to its DC and half its count.',
    rulings: [
      {
        id: 'when',
        text: "Damage is due as its bearer's turn begins. A save that only ends an effect is made as the turn ends.",
      },
      {
        id: 'after',
        text: 'In a simulation, whatever deals damage runs its course after the fight, but for a disease.',
      },
    ],
  },
} as const;

const DOSE_DC = 2;

const DOSED = reason(
  'common.ongoing',
  (dc: number | undefined) => `as a further dose it lengthens the first${dc ? `, whose DC is now ${dc}` : ''}`,
);
const GOES_ON = reason('common.ongoing', (left: string) => (left ? `it goes on, with ${left}` : 'it goes on'));

const isPoison = ({ changes }: Effect) => changes.descriptors.includes('poison');
const isSame = (one: Effect, other: Effect) => one.key === other.key && one.summary === other.summary;

/** An effect that deals damage is counted in rows and not in time. */
export function dose(effect: Effect, count: number, source: string): RunningEffect {
  return running(effect, Infinity, source, undefined, count < Infinity ? { left: count } : {});
}

/** Starts one from an action or a rider. `dealt` says that the first of its count has come with it. */
export function dosing(effect: Effect, count: Dice | undefined, dealt: boolean): Deed {
  const does: Deed['does'] = (target, { chance, observer }) => {
    const { pools, body } = target;
    if (conditionsOf(target) & DEAD) return;
    const whole = !count
      ? Infinity
      : count.count > 0
        ? chance.total({ purpose: 'duration', name: 'duration' }, count)
        : count.min;
    const isFurther = isPoison(effect) && pools.effects.some((it) => isSame(it.effect, effect));
    const left = dealt && !isFurther ? whole - 1 : whole;
    if (left < 1) return;
    observer?.did(target, { event: 'effect', ...(left < Infinity && { amount: left }), details: effectText(effect) });
    startEffect(pools, body, dose(effect, left, ''));
  };
  return { event: 'deed', name: effect.name, helps: false, does };
}

function saveOf({ effect, tally }: RunningEffect): Save | undefined {
  const { save } = effect.changes.ongoing!;
  return save?.dc ? { ...save, dc: save.dc + (tally?.dc ?? 0) } : save;
}

function progress({ effect, tally }: RunningEffect): string {
  const { cure } = effect.changes.ongoing!;
  const toCure = cure > 1 && cure < Infinity && `${counted(cure - (tally?.saves ?? 0), 'save')} to cure it`;
  return [tally?.left && `${tally.left} to go`, toCure].filter(Boolean).join(' and ');
}

function suffer({ harms }: Ongoing, name: string, self: Fighter, half: boolean, cells: Settling, trace?: Trace): void {
  const chance: Chance = { total: (roll, dice) => cells.amount(roll, dice), check: () => false };
  for (const harm of harms) {
    const part = readyPart(harm, name);
    land(part, self, HIT, 0, { chance });
    apply(part, self, half, { chance }, trace);
  }
}

function settle(old: RunningEffect, self: Fighter, cells: Settling, trace?: Trace): void {
  const { pools, body } = self;
  const { effect, tally: { left = Infinity, saves = 0, settled = 0 } = {} } = old;
  const ongoing = effect.changes.ongoing!;
  const peril = { event: 'effect', save: saveOf(old), effect };
  const roll = peril.save && cells.save(saveRollFor(peril.save), naturalNeeded(pools, body, peril));
  const saved = peril.save !== undefined && judgeSave(pools, body, peril, roll, false, trace);
  if (peril.save && roll === undefined && !cells.hasAmount) return;
  const now = amend(pools, old, {
    saves: saved ? saves + 1 : 0,
    settled: settled + 1,
    since: 0,
    ...(left < Infinity && { left: left - 1 }),
  });
  if (left === 1 || now.tally!.saves! >= ongoing.cure) endEffects(pools, body, (it) => it === now, trace);
  else if (saved || ongoing.harms.length === 0) trace?.cite(GOES_ON, progress(now));
  if (!saved || peril.save?.result === 'half') suffer(ongoing, effect.name, self, saved, cells, trace);
}

function dutyOf(it: RunningEffect): Duty {
  const { effect, tally: { waited = 0, settled = 0 } = {} } = it;
  const { harms, every, onset, text } = effect.changes.ongoing!;
  const save = saveOf(it);
  const saving = save && `${SAVE_NAMES[save.kind]}${save.dc ? ` DC ${save.dc}` : ' save'}`;
  const first = onset?.rounds ?? every;
  const owed = Math.floor((waited - first) / every) + 1 - settled;
  const unit = ['round', 'minute', 'hour', 'day'].find((word) => roundsIn(word) === every);
  const behind = owed > 1 && `${Math.min(owed, it.tally?.left ?? owed)} owed`;
  const notes = [settled === 0 && onset?.text, progress(it), behind].filter(Boolean).join('; ');
  const what = harms.length > 0 ? `${saving ? `${saving}, or ` : ''}${text}` : `${saving} ends it`;
  return {
    name: effect.name,
    text: `${what}, each ${unit}${notes && ` (${notes})`}`,
    when: (every > 1 || (onset && waited < first)) && owed < 1 ? 'later' : harms.length > 0 ? 'start' : 'end',
    lingers: harms.length > 0 && !effect.changes.descriptors.includes('disease'),
    settle: (self, cells, trace) => settle(it, self, cells, trace),
  };
}

const goesOn = ({ effect }: RunningEffect) => effect.changes.ongoing !== undefined;

const HOOKS: Hooks = {
  beyondOdds: 'effects that go on',
  says: (it) => (goesOn(it) && progress(it)) || undefined,
  // Of two with one name, a row settles the one that has waited longer.
  owes: (self, owner) =>
    self === owner
      ? self.pools.effects
          .filter(goesOn)
          .toSorted((one, other) => (other.tally?.since ?? 1) - (one.tally?.since ?? 1))
          .map(dutyOf)
      : [],
  ages({ pools }, rounds) {
    for (const it of pools.effects.filter(goesOn))
      amend(pools, it, { waited: (it.tally?.waited ?? 0) + rounds, since: (it.tally?.since ?? 1) + rounds });
  },
  follows(change, started, { pools, body }, trace) {
    const first = pools.effects.find(({ effect }) => isSame(effect, started.effect));
    if (change === 'ended' || !first || first === started || !goesOn(first) || !isPoison(first.effect)) return;
    holdEffects(
      pools,
      body,
      pools.effects.filter((it) => it !== started),
    );
    const { left, dc = 0 } = first.tally ?? {};
    const longer = left && { left: left + ((started.tally?.left ?? left) >> 1) };
    const now = amend(pools, first, { dc: dc + DOSE_DC, ...longer });
    trace?.cite(DOSED, saveOf(now)?.dc);
  },
};

export const ONGOING: Mechanic = {
  hooks: ({ effects }) => effects.some(({ changes }) => changes.ongoing) && HOOKS,
};
