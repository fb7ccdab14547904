import { convert, explainPools, orThrow, track } from '@woundbook/engine';
import type { ConvertedCreature, CreatureStatus, Range, RuleSetId, Value, Step } from '@woundbook/engine';
import { counted, inSentence } from '@woundbook/ui/numbers';
import type { Form } from '../form/address.ts';
import { readCreature, rosterCells } from '../form/creature.ts';
import { formula, type Formula } from '../form/formula.ts';
import { Reading, type Answer, type Outcome } from '../form/reading.ts';
import { readRules, type Table } from '../form/rules.ts';
import { writeCsv } from './csv.ts';
import { MODES } from './fields.ts';

export interface Listed extends ConvertedCreature {
  /** Its place in the source, from 1. */
  readonly place: number;
  readonly maxHp: Value;
}

export interface Converted {
  readonly rules: RuleSetId;
  readonly count: number;
  /** How many could not be converted. */
  readonly failed: number;
  /** How many were converted without a cell that could not be read. */
  readonly partial: number;
  /** How many `find` matches, of which `listed` holds the first. */
  readonly found: number;
  readonly listed: readonly Listed[];
  readonly picked: Listed;
  readonly status: CreatureStatus | undefined;
  readonly steps: readonly Step[];
  /** All of them as a roster, ready to save. */
  readonly csv: string;
}

const MOST_LISTED = 25;

interface Bestiary {
  readonly creatures: readonly ConvertedCreature[];
  readonly csv: string;
  readonly formula: Formula;
}

/** The field that holds each mode's source. */
const SOURCES = { build: 'creature', paste: 'text', file: 'file' } as const;

type SourceKey = (typeof SOURCES)[keyof typeof SOURCES];

function readSource(reading: Reading, key: SourceKey, table: Table): string | Range | undefined {
  if (key === 'text') return reading.raw(key);
  if (key === 'creature') return rosterCells([readCreature(reading, key, table).entry], ['con', 'dr']);
  const [source, refusal] = [reading.raw('file.source'), reading.raw('file.refusal')];
  return source ? (JSON.parse(source) as string | Range) : reading.fault(key, refusal || 'No file is open yet.');
}

/** Finding and picking in a long bestiary should not convert it again. */
let last: { readonly settings: string; readonly text: string; readonly bestiary: Bestiary } | undefined;

function readBestiary(reading: Reading, key: SourceKey, table: Table): Bestiary | undefined {
  const [settings, text] = [JSON.stringify([key, table]), reading.raw(key === 'file' ? 'file.source' : key)];
  if (key !== 'creature' && last?.settings === settings && last.text === text) return last.bestiary;
  const source = readSource(reading, key, table);
  const conversion = source === undefined || reading.failed ? undefined : reading.take(convert(source, table), key);
  if (!conversion) return undefined;
  // A file may hold a GM's own notes, which have no place in a formula that is passed around.
  const given =
    key === 'text'
      ? text
      : rosterCells(
          conversion.creatures.map(({ entry }) => entry),
          ['con', 'dr'],
        );
  const bestiary = {
    creatures: conversion.creatures,
    csv: writeCsv(conversion.table),
    formula: formula('WOUNDS_CONVERT', given, table.rules, table.rulings),
  };
  last = { settings, text, bestiary };
  return bestiary;
}

const [SOUND, PARTIAL, FAILED] = [0, 1, 2];

function troubleOf(creature: ConvertedCreature): number {
  if (creature.problems.length > 0) return FAILED;
  return creature.unread.length > 0 ? PARTIAL : SOUND;
}

function converted(reading: Reading): Answer<Converted> | undefined {
  const table = readRules(reading);
  const key = SOURCES[reading.choice('mode', 'Mode', MODES)];
  const bestiary = readBestiary(reading, key, table);
  if (!bestiary) return undefined;
  const { creatures } = bestiary;
  const place = Math.min(creatures.length, reading.whole('pick', 'The creature picked', 1, Number.MAX_SAFE_INTEGER));
  const statusOf = ({ entry, problems }: ConvertedCreature) => {
    const standing = problems.length === 0 ? track({ ...table, roster: [{ ...entry, count: 1 }] }) : undefined;
    return standing?.ok ? standing.value.creatures[0] : undefined;
  };
  const list = (creature: ConvertedCreature, place: number): Listed => ({
    ...creature,
    place,
    maxHp: creature.entry.hp ?? statusOf(creature)?.maxHp ?? '',
  });
  const picked = creatures[place - 1];
  if (!picked)
    return reading.fault(key, 'There is no creature here yet; expected a stat block, or a row under a header.');
  if (key === 'creature') for (const problem of picked.problems) reading.fault(key, problem);

  const wanted = reading.text('find').toLowerCase();
  const found = creatures.flatMap((it, at) => (it.entry.name.toLowerCase().includes(wanted) ? at : []));
  const troubles = creatures.map(troubleOf);
  const first = found.toSorted((a, b) => troubles[b]! - troubles[a]!).slice(0, MOST_LISTED);
  const status = statusOf(picked);
  const pools = status?.pools.map(({ header, max }) => `${max} ${inSentence(header)}`).join(', ') ?? 'not converted';
  const others = creatures.length > 1 ? ` (${place} of ${counted(creatures.length, 'creature')})` : '';
  return {
    value: {
      rules: table.rules,
      count: creatures.length,
      failed: troubles.filter((it) => it === FAILED).length,
      partial: troubles.filter((it) => it === PARTIAL).length,
      found: found.length,
      listed: first.map((at) => list(creatures[at]!, at + 1)),
      picked: list(picked, place),
      status,
      steps: status ? orThrow(explainPools({ ...table, roster: [picked.entry] })) : [],
      csv: bestiary.csv,
    },
    headline: `${picked.entry.name}: ${pools}${others}`,
    formula: bestiary.formula,
  };
}

export function answerCreature(form: Form): Outcome<Converted> {
  const reading = new Reading(form);
  return reading.outcome(converted(reading));
}
