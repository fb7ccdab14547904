export { useAction, type ActionRequest } from './api/action.ts';
export type { AttackRequest } from './api/attack-request.ts';
export { attack, type AttackDone } from './api/attack.ts';
export { listEffects, type KnownEffect } from './api/effects.ts';
export type { ActionDone, AttackWaiting, SuppliedRoll } from './api/rolling.ts';
export type { RollPurpose } from './chance/chance.ts';
export type { ActionStatus, EffectStatus, SwingStatus, WeaponStatus } from './ledger/card.ts';
export {
  carryForward,
  explain,
  listEvents,
  planRecovery,
  preview,
  track,
  type CarryOptions,
  type RecoveryOptions,
} from './api/campaign.ts';
export { logColumns, rosterColumns, type Columns } from './api/columns.ts';
export { convert, IMPORT_LIMITS, type Conversion, type ConvertedCreature, type ConvertOptions } from './api/convert.ts';
export { diceChance, diceDistribution, diceMean, roll } from './api/dice.ts';
export type { Campaign, CampaignInput } from './api/input.ts';
export {
  duel,
  odds,
  startDuel,
  startOdds,
  type Duel,
  type DuelOptions,
  type Odds,
  type OddsOptions,
} from './api/odds.ts';
export {
  sampleFight,
  simulate,
  startSampleFight,
  startSimulation,
  type SampleOptions,
  type Simulation,
  type SimulationOptions,
} from './api/simulate.ts';
export {
  adventure,
  listEncounters,
  startAdventure,
  startWholeDay,
  wholeDay,
  type Adventure,
  type AdventureOptions,
  type DayOptions,
  type EncounterReport,
  type WholeDay,
} from './api/adventure.ts';
export type { Fight } from './api/fight.ts';
export { openCampaign, type Newcomer, type OpenCampaign } from './api/open.ts';
export type { Edit } from './api/commands/draft.ts';
export { patchUp } from './api/commands/patch-up.ts';
export type { InitiativeOptions } from './api/commands/turns.ts';
export type { EntryRequest } from './api/commands/write.ts';
export type { PlayersView } from './api/players.ts';
export type { Explained, Standing } from './api/standing.ts';
export { pictureWounds } from './api/picture.ts';
export { explainPools } from './api/pools.ts';
export { listRuleSets, type RuleSetInfo } from './api/rule-sets.ts';
export { listSpells, spellAction, type SpellRequest } from './api/spells.ts';
export type { RosterEntry } from './roster/columns.ts';
export { chancesAtLeast, type Distribution } from './dice/index.ts';
export { FIGHT_LIMITS } from './simulation/limits.ts';
export type { Cell, Range, Value } from './input/cell.ts';
export { finish, type Job } from './input/job.ts';
export { LIMITS } from './input/limits.ts';
export { problemText, type Problem, type ProblemCode } from './input/problem.ts';
export { orThrow, type InputError, type Result } from './input/refusal.ts';
export type { HistoryLine, TargetHistory } from './ledger/history.ts';
export type { LogEntry } from './ledger/log-columns.ts';
export type { Owed } from './ledger/owed.ts';
export type { Recovery } from './ledger/recovery.ts';
export type { RollNeeded } from './ledger/row.ts';
export type { ConditionStatus, CreatureStatus, StatusUnder } from './ledger/status.ts';
export type { Due, FightStatus, Turn } from './ledger/turns.ts';
export type { AttackOutcome } from './rules/attack/outcome.ts';
export { listRules, listSwitches, type Rule, type RuleId, type Switch } from './rules/catalogue/index.ts';
export type { Ruling } from './rules/catalogue/rule.ts';
export type { Condition } from './rules/conditions.ts';
export type { EventName } from './rules/log/event-name.ts';
export type { EventInfo } from './rules/log/event.ts';
export type { PoolStatus, PoolValues } from './rules/pool-values.ts';
export type { RecoveryPlan } from './rules/rule-set.ts';
export type { RuleSetId } from './rules/rule-sets.ts';
export type { Rulings, SwitchName } from './rules/switches.ts';
export type { Change, Step } from './rules/trace.ts';
export type { WoundPicture } from './rules/wounds-and-armor/picture.ts';
export type { RosterChange } from './simulation/changes.ts';
export type { DayFigures } from './simulation/day.ts';
export type { Fix } from './simulation/fixes.ts';
export type { LeftOut } from './simulation/left-out.ts';
export type { SampleFight } from './simulation/sample.ts';
export type { Figures, Verdict } from './simulation/verdict.ts';
export { TARGETINGS, type Targeting } from './simulation/targeting.ts';
