import {
  attack,
  diceMean,
  explain,
  openCampaign,
  orThrow,
  listSwitches,
  pictureWounds,
  simulate,
  useAction,
  type CampaignInput,
  type CreatureStatus,
  type Explained,
  type Result,
  type RollNeeded,
  type RuleId,
  type RuleSetId,
  type SuppliedRoll,
  type SwitchName,
} from '@woundbook/engine';
import { percent } from '@woundbook/ui/numbers';
import { rollThrough } from '@woundbook/ui/roll-through';
import { RULE_SET_LIST } from '@woundbook/workbook';
import { ruleSetOf } from '@woundbook/ui/addresses';
import { hasWounds } from '../rules/names.ts';
import { COMMON_EXAMPLES } from './common.ts';
import { meant, pick, refusal, type Example, type Field, type Scene, type Values } from './example.ts';
import { PLAIN_EXAMPLES } from './hit-points.ts';
import { ARMOR_EXAMPLES } from './wounds-and-armor.ts';
import { VIGOR_EXAMPLES } from './wounds-and-vigor.ts';

export const EXAMPLES: Readonly<Record<RuleId, Example>> = {
  ...VIGOR_EXAMPLES,
  ...ARMOR_EXAMPLES,
  ...PLAIN_EXAMPLES,
  ...COMMON_EXAMPLES,
};

export interface Told {
  readonly text: string;
  readonly rules: readonly RuleId[];
}

export interface Outcome {
  readonly creatures: readonly CreatureStatus[];
  readonly lines: readonly Told[];
}

/** What is wrong, and with which field. */
export type Played = Outcome | { readonly problem: string; readonly field: string };

/** An optional rule shows nothing while it is off, so its example starts with it on. */
const TURNED_ON: Partial<Record<SwitchName, string>> = { 'combat-fee': 'on', 'spell-fatigue': 'd4' };

const switchesOf = (id: RuleId) => listSwitches().filter(({ rule }) => rule === id);

/** The example's own fields, then its rule's switches, or for a common rule the rule set. */
export function fieldsOf(id: RuleId): Readonly<Record<string, Field>> {
  const fields = { ...EXAMPLES[id].fields };
  for (const { name, values } of switchesOf(id)) {
    const field = pick(name, Object.fromEntries(values.map((it, at) => [at === 0 ? `${it} (default)` : it, it])));
    fields[name] = { ...field, initial: TURNED_ON[name] ?? field.initial };
  }
  const offered = RULE_SET_LIST.filter((it) => !EXAMPLES[id].needsWounds || hasWounds(it.id));
  if (ruleSetOf(id) === 'common')
    fields.rules = pick('Rule set', Object.fromEntries(offered.map((it) => [it.shortName, it.id])));
  return fields;
}

export function initialValues(id: RuleId): Values {
  return Object.fromEntries(Object.entries(fieldsOf(id)).map(([name, { initial }]) => [name, initial]));
}

/** The engine reads a typed total as it would a cell, and words the refusal. */
const diceOf =
  (named: Values = {}) =>
  (needs: RollNeeded) =>
    (named[needs.purpose] as SuppliedRoll | undefined) ?? Math.floor(orThrow(diceMean(needs.dice)));

function act(campaign: CampaignInput, scene: Scene) {
  if (scene.attack) {
    const { d20, dice, ...request } = scene.attack;
    return rollThrough((rolls) => attack(campaign, { ...request, rolls }), diceOf({ attack: d20, ...dice })).result;
  }
  if (!scene.action) return undefined;
  const { dice, ...request } = scene.action;
  return rollThrough((rolls) => useAction(campaign, { ...request, rolls }), diceOf(dice)).result;
}

/** The first thing wrong with a replay. */
function problemOf(result: Result<Explained>): string | undefined {
  if (!result.ok) return result.error.message;
  return [...result.value.creatures.flatMap(({ problems }) => problems), ...result.value.problems][0];
}

function remarks(tell: Scene['tell'], { notes, wounds = 0, maxWounds = 0 }: CreatureStatus): readonly string[] {
  if (tell !== 'picture') return tell === 'notes' ? notes : [];
  const picture = pictureWounds(maxWounds - wounds, maxWounds);
  return picture.ok ? [`That is ${picture.value.text}.`] : [];
}

/** Few enough to be fought between two keys. */
const FIGHTS = 400;

function risk(campaign: CampaignInput, { roster }: Scene): string {
  const encounter = roster.find((it) => it.encounter)?.encounter;
  const { sides, party } = orThrow(simulate(campaign, { encounter, fights: FIGHTS, seed: 1 }));
  const { wins = 0, anyDead = 0, risk = 0 } = sides.find(({ side }) => side === party) ?? {};
  return `In ${FIGHTS} fights the party wins ${percent(wins, 0)}, and someone in it dies in ${percent(anyDead, 0)}. The risk is ${percent(risk, 0)}.`;
}

/** The outcome, or else the engine's complaint. Only one about figures that disagree names a field. */
function run(id: RuleId, values: Values): Played | string {
  const example = EXAMPLES[id];
  const scene = example.scene(Object.fromEntries(Object.entries(values).filter(([name]) => name in example.fields)));
  const campaign: CampaignInput = {
    rules: (values.rules ?? ruleSetOf(id)) as RuleSetId,
    rulings: switchesOf(id).map(({ name }) => [name, values[name]]),
    roster: scene.roster,
    log: scene.log?.map((entry) => ({ target: scene.roster[0]?.name, ...entry })),
  };
  const replay = explain(campaign);
  const problem = problemOf(replay);
  if (!replay.ok || problem) return problem ?? '';
  const clash = replay.value.creatures
    .flatMap(({ remarks }) => remarks)
    .find(({ code, column = '' }) => code === 'contradiction' && column in example.fields);
  if (clash?.column) return { field: clash.column, problem: clash.message };

  const lines: Told[] = replay.value.lines.map(({ text, reminders, rules }) => ({
    text: [text, ...reminders].join(' '),
    rules,
  }));
  let { creatures } = replay.value;
  const swung = act(campaign, scene);
  if (swung) {
    if (!swung.ok) return swung.error.message;
    if (!swung.value.done) return swung.value.text;
    const { text, steps, lines: hit } = swung.value;
    lines.push({ text, rules: [...new Set([...steps.map(({ rule }) => rule), ...hit.flatMap(({ rules }) => rules)])] });
    creatures = swung.value.creatures;
  }
  const told = creatures.flatMap((creature) => remarks(scene.tell, creature));
  const { fight } = replay.value;
  if (scene.tell === 'order' && fight)
    told.push(
      `The order is ${fight.order.flatMap(({ names }) => names).join(', ')}. ${fight.next.join(', ')} is next.`,
    );
  if (scene.tell === 'players')
    for (const { name, look, conditions } of orThrow(openCampaign(campaign)).playersView().creatures)
      told.push(`The players see ${[name, look ?? 'its numbers', ...conditions.map(({ text }) => text)].join(', ')}.`);
  if (scene.tell === 'risk') {
    told.push(risk(campaign, scene));
    creatures = creatures.filter(({ inParty }) => inParty);
  }
  // An attacker matters only if the log did something to it.
  const idle = scene.action?.user ?? (scene.log ? undefined : scene.attack?.attacker);
  return {
    creatures: creatures.filter(({ name }) => name !== idle),
    lines: [...lines, ...told.map((text) => ({ text, rules: [] }))],
  };
}

export function play(id: RuleId, typed: Values): Played {
  const fields = Object.entries(fieldsOf(id)).map(
    ([name, field]) => [name, field.boundsFor ? { ...field, bounds: field.boundsFor(typed) } : field] as const,
  );
  const values: Record<string, string> = {};
  for (const [name, field] of fields) {
    const value = meant(field, typed[name] ?? '');
    if (value === undefined) return { field: name, problem: refusal(field, typed[name] ?? '') };
    values[name] = value;
  }
  const played = run(id, values);
  if (typeof played !== 'string') return played;
  // The field at fault is one whose initial value would change the complaint.
  const changed = fields.filter(([name, { initial, choices }]) => !choices && typed[name] !== initial);
  const culprit =
    changed.find(([name, { initial }]) => run(id, { ...values, [name]: initial }) !== played) ?? changed[0];
  if (!culprit) return { field: fields[0]?.[0] ?? '', problem: played };
  return { field: culprit[0], problem: refusal(culprit[1], typed[culprit[0]] ?? '') };
}
