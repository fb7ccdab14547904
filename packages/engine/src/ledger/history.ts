import type { InputError, Refusal } from '../input/refusal.ts';
import { list } from '../input/words.ts';
import type { RuleId } from '../rules/catalogue/index.ts';
import type { Temporary } from '../rules/common/temporary.ts';
import { conditionNames, DEAD, UNCONSCIOUS, type Conditions } from '../rules/conditions.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { Trace, type Step } from '../rules/trace.ts';
import type { Witness } from './ledger.ts';
import type { Member } from './member.ts';
import type { Remark, RollNeeded } from './row.ts';

/** What one log row did to one creature. */
export interface TargetHistory {
  readonly name: string;
  readonly steps: readonly Step[];
}

/** What one log row did, and why. */
export interface HistoryLine {
  /** Counted from 1: by entry for a list, from the top for a range. */
  readonly row: number;
  /** `Critical ×3 for 31: 27 vigor and 4 wounds, then 3 more wounds.` */
  readonly text: string;
  /** The rules behind it, in the order that they applied. */
  readonly rules: readonly RuleId[];
  /** Time passing lists only those whom it changed. */
  readonly targets: readonly TargetHistory[];
  /** Dice that the row still needs in its `Roll`, in order. */
  readonly needs: readonly RollNeeded[];
  readonly reminders: readonly string[];
  /** Faults in a row that applied in part, such as missing dice. */
  readonly problems: readonly string[];
  /** Why the row changed nothing. */
  readonly error?: InputError;
}

/** A sentence stays readable, and inside a cell, however many creatures a row touches. */
const TARGETS_TOLD = 30;

const NONE: readonly never[] = [];

function shift(before: Conditions, after: Conditions): string {
  const gained = conditionNames(after & ~before);
  // What death or a worse condition hides has not ended.
  const ended = after & (DEAD | UNCONSCIOUS) || gained.length > 0 ? [] : conditionNames(before & ~after);
  if (gained.length > 0) return ` Now ${list(gained, 'and')}.`;
  return ended.length > 0 ? ` No longer ${list(ended, 'or')}.` : '';
}

function sentenceCase(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** Turns a replay into a line for each row. */
export class Historian implements Witness {
  readonly #rules: RuleSet;
  readonly #detailed: boolean;
  readonly #report: (line: HistoryLine) => void;
  #trace = new Trace();
  #before: Conditions = 0;
  #title = '';
  #watched = 0;
  #targets: TargetHistory[] = [];
  #told: string[] = [];
  #cited: RuleId[] = [];

  /** Unless `detailed`, steps list no changes and only the targets that the sentence tells of are followed. */
  constructor(rules: RuleSet, detailed: boolean, report: (line: HistoryLine) => void) {
    this.#rules = rules;
    this.#detailed = detailed;
    this.#report = report;
  }

  timePasses(): void {
    // Those who are watched have to be named, even if there is only one.
    this.#watched += 1;
  }

  watch(member: Member, pools: Temporary): Trace | undefined {
    this.#watched += 1;
    if (this.#detailed || this.#trace.steps.length > 0) this.#trace = new Trace(this.#detailed ? pools : undefined);
    if (!this.#detailed && this.#targets.length > TARGETS_TOLD) return undefined;
    this.#before = this.#rules.conditions(pools, member.body);
    return this.#trace;
  }

  saw({ name, body }: Member, pools: Temporary): void {
    const { steps, title } = this.#trace;
    this.#title ||= title;
    if (steps.length === 0) return;
    const after = this.#rules.conditions(pools, body);
    for (const { rule } of steps) this.#cite(rule);
    const changed = after === this.#before ? '' : shift(this.#before, after);
    if (changed)
      for (const condition of conditionNames(after & ~this.#before)) this.#cite(this.#rules.conditionRules[condition]);
    if (this.#targets.push({ name, steps }) <= TARGETS_TOLD) this.#told.push(`${this.#trace.clauses()}.${changed}`);
  }

  applied(row: number, remarks: readonly Remark[]): void {
    const named = ({ member, text }: Remark) => (this.#watched > 1 ? `${member.name}: ${text}.` : sentenceCase(text));
    const of = (kind: Remark['kind']) =>
      remarks.length > 0 ? remarks.filter((remark) => remark.kind === kind).map(named) : NONE;
    const needs = remarks.length > 0 ? remarks.flatMap(({ roll }) => roll ?? []) : NONE;
    this.#report({
      row,
      text: this.#text(),
      rules: this.#cited,
      targets: this.#targets,
      needs,
      reminders: of('reminders'),
      problems: of('problems'),
    });
    this.#reset();
  }

  refused(row: number, { error }: Refusal): void {
    this.#report({
      row,
      text: `Not applied: ${error.message}`,
      rules: NONE,
      targets: NONE,
      needs: NONE,
      reminders: NONE,
      problems: NONE,
      error,
    });
    this.#reset();
  }

  #text(): string {
    const [first] = this.#told;
    if (first === undefined) return `${this.#title || 'Nobody is here'}: no change.`;
    if (this.#watched === 1) return `${this.#title}: ${first}`;
    const told = this.#told.map((text, at) => `${this.#targets[at]?.name}: ${text}`).join(' ');
    return `${this.#title}. ${told}${this.#targets.length > TARGETS_TOLD ? ' And so on for the rest.' : ''}`;
  }

  #cite(rule: RuleId | undefined): void {
    if (rule && !this.#cited.includes(rule)) this.#cited.push(rule);
  }

  #reset(): void {
    this.#title = this.#trace.title = '';
    this.#watched = 0;
    this.#targets = [];
    this.#told = [];
    this.#cited = [];
  }
}
