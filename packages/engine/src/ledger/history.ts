import { LIMITS } from '../input/limits.ts';
import type { Problem } from '../input/problem.ts';
import type { InputError } from '../input/refusal.ts';
import { list, someNames } from '../input/words.ts';
import type { RuleId } from '../rules/catalogue/index.ts';
import type { Pools } from '../rules/common/pools.ts';
import { conditionNames, DEAD, UNCONSCIOUS, type Conditions } from '../rules/conditions.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { Trace, type Step } from '../rules/trace.ts';
import { refuseLongLog } from './log-table.ts';
import type { Member } from './member.ts';
import type { ReplayObserver } from './observer.ts';
import { remarkAsProblem, type Remark, type RollNeeded } from './row.ts';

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
  /** The reminders, the problems and the error, as data. */
  readonly remarks: readonly Problem[];
  /** Why the row changed nothing. */
  readonly error?: InputError;
}

/** A sentence stays readable, and inside a cell, however many creatures a row touches. */
const TARGETS_TOLD = 30;

/** A target told of in a sentence takes about this share of the memory of one with all its steps. */
const BRIEF_SHARE = 1 / 8;

const NONE: readonly never[] = [];

function shift(before: Conditions, after: Conditions): string {
  const gained = conditionNames(after & ~before);
  // What death or a worse condition hides has not ended.
  const ended = after & (DEAD | UNCONSCIOUS) || gained.length > 0 ? [] : conditionNames(before & ~after);
  if (gained.length > 0) return ` Now ${list(gained, 'and')}.`;
  return ended.length > 0 ? ` No longer ${list(ended, 'or')}.` : '';
}

/** Neighbours who fared alike share a sentence: `Ash and Bryn: 9 vigor. Dara: 4 vigor.` */
function toldByName(told: readonly string[], targets: readonly TargetHistory[]): string {
  const sentences: string[] = [];
  let names: string[] = [];
  told.forEach((text, at) => {
    names.push(targets[at]!.name);
    if (text === told[at + 1]) return;
    sentences.push(`${list(names, 'and')}: ${text}`);
    names = [];
  });
  return sentences.join(' ');
}

/** Turns a replay into a line for each row. */
export class Historian implements ReplayObserver {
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
  #announced = '';
  #size = 0;
  #strangers: readonly Member[] = NONE;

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

  watch(member: Member, pools: Pools): Trace | undefined {
    this.#watched += 1;
    if (this.#detailed || this.#trace.steps.length > 0) this.#trace = new Trace(this.#detailed ? pools : undefined);
    if (!this.wantsMore()) return undefined;
    this.#before = this.#rules.conditions(pools, member.body);
    return this.#trace;
  }

  saw({ name, body }: Member, pools: Pools): void {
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

  wantsMore(): boolean {
    return this.#detailed || this.#targets.length <= TARGETS_TOLD;
  }

  announce(rule: RuleId, sentence: string): void {
    this.#cite(rule);
    this.#announced = sentence;
  }

  passedOver(members: readonly Member[]): void {
    // The row's Target no longer says whom it reached, so even one has to be named.
    this.#watched += 1;
    this.#strangers = members.filter(({ moved }) => moved === undefined);
  }

  applied(row: number, all: readonly Remark[]): void {
    const remarks = this.#detailed || all.length <= TARGETS_TOLD ? all : all.slice(0, TARGETS_TOLD);
    this.#size += Math.max(0, this.#targets.length + remarks.length - 1) * (this.#detailed ? 1 : BRIEF_SHARE);
    const quiet = remarks.length === 0;
    const data = quiet ? NONE : remarks.map((remark) => remarkAsProblem(remark, row));
    const named = ({ message }: Problem, { member, text }: Remark) =>
      this.#watched > 1 ? `${member.name}: ${text}.` : message;
    const of = (kind: Problem['kind']) =>
      quiet ? NONE : data.flatMap((problem, at) => (problem.kind === kind ? named(problem, remarks[at]!) : []));
    this.#report({
      row,
      text: this.#text() + this.#noteStrangers(),
      rules: this.#cited,
      targets: this.#targets,
      needs: quiet ? NONE : remarks.flatMap(({ roll }) => roll ?? []),
      reminders: of('reminder'),
      problems: of('problem'),
      remarks: data,
    });
    this.#reset();
  }

  checkSize(): void {
    if (this.#size > LIMITS.historySize)
      refuseLongLog("The size of the log's history", Math.ceil(this.#size), `${LIMITS.historySize}`);
  }

  refused(row: number, error: InputError): void {
    this.#report({
      row,
      text: `Not applied: ${error.message}`,
      rules: NONE,
      targets: NONE,
      needs: NONE,
      reminders: NONE,
      problems: NONE,
      remarks: [error.problem],
      error,
    });
    this.#reset();
  }

  #text(): string {
    if (!this.#announced) return this.#changes();
    return this.#told.length > 0 ? `${this.#announced} ${this.#changes()}` : this.#announced;
  }

  #changes(): string {
    const [first] = this.#told;
    if (first === undefined) return `${this.#title || 'Nobody is here'}: no change.`;
    if (this.#watched === 1) return `${this.#title}: ${first}`;
    const told = toldByName(this.#told, this.#targets);
    return `${this.#title && `${this.#title}. `}${told}${this.#targets.length > TARGETS_TOLD ? ' And so on for the rest.' : ''}`;
  }

  #noteStrangers(): string {
    const { length } = this.#strangers;
    if (length === 0) return '';
    this.#cite('common.encounters');
    return ` It passes over ${someNames(this.#strangers)}, who ${length === 1 ? 'has' : 'have'} not joined.`;
  }

  #cite(rule: RuleId | undefined): void {
    if (rule && !this.#cited.includes(rule)) this.#cited.push(rule);
  }

  #reset(): void {
    this.#title = this.#trace.title = this.#announced = '';
    this.#strangers = NONE;
    this.#watched = 0;
    this.#targets = [];
    this.#told = [];
    this.#cited = [];
  }
}
