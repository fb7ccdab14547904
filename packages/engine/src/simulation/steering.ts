import { STEP_OF_MIGHT, type Tuning } from './changes.ts';
import { fairRounds, type Figures } from './verdict.ts';

// Guesses which tuning to try next. All is in logarithms, where pools and might add up to how hard the foes are.

export interface Trial {
  readonly tuning: Tuning;
  readonly figures: Figures;
}

const MOST_STEPS_OF_MIGHT = 16;
/** From a twelfth of the pools to three times them. */
const SIZES = Array.from({ length: 181 }, (_, at) => (at - 125) / 50);
/** The log-odds of the risk rise about so fast with how hard the foes are, until two trials say otherwise. */
const STEEPNESS = { usual: 5, least: 2, most: 14 };
/** Rounds grow a little slower than the losers' pools. */
const LENGTHENING = 0.75;
/** It aims this far inside the limits, to leave room for chance. */
const AIM = { risk: 0.025, rounds: 0.08 };
/** A miss outweighs any size of change, and a GM would rather change pools than attacks. */
const WEIGHT = { risk: 8, rounds: 40, might: 1.5 };

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));
const outside = (value: number, least: number, most: number) => Math.abs(value - clamp(value, least, most));
const logOdds = (chance: number) => Math.log(clamp(chance, 0, 1) / (1 - clamp(chance, 0, 1)));
const hardness = ({ pools, might }: Tuning) => Math.log(pools) + STEP_OF_MIGHT * might;
const oddsIn = ({ figures: { risk, fights } }: Trial) => logOdds((risk * fights + 0.5) / (fights + 1));

function steepnessOf(trials: readonly Trial[]): number {
  const last = trials.at(-1)!;
  const run = (trial: Trial) => hardness(last.tuning) - hardness(trial.tuning);
  const other = trials.findLast((trial) => Math.abs(run(trial)) > 0.15);
  return other ? clamp((oddsIn(last) - oddsIn(other)) / run(other), STEEPNESS.least, STEEPNESS.most) : STEEPNESS.usual;
}

/** The smallest tuning that, going by the trials so far, would give the fight that `plain` is. */
export function nextTuning(trials: readonly Trial[], plain: Figures): Tuning {
  const last = trials.at(-1)!;
  const { tuning, figures } = last;
  const [odds, steepness, now] = [oddsIn(last), steepnessOf(trials), Math.log(tuning.pools)];
  const [safest, riskiest] = [logOdds(plain.risk - AIM.risk), logOdds(plain.risk + AIM.risk)];
  const [shortest = 0, longest = 0] = fairRounds(plain).map((rounds) => Math.log(rounds / figures.rounds));
  // A fight that the party wins lasts as long as the foes do, and one that it loses as long as the party does.
  const won = (figures.wins + plain.wins) / 2;
  let best = { cost: Infinity, tuning };
  for (let might = -MOST_STEPS_OF_MIGHT; might <= MOST_STEPS_OF_MIGHT; might++)
    for (const size of SIZES) {
      const [tougher, harder] = [size - now, STEP_OF_MIGHT * (might - tuning.might)];
      const longer = LENGTHENING * (won * tougher - (1 - won) * harder);
      const cost =
        WEIGHT.risk * outside(odds + steepness * (tougher + harder), safest, riskiest) +
        WEIGHT.rounds * outside(longer, shortest + AIM.rounds, longest - AIM.rounds) +
        WEIGHT.might * STEP_OF_MIGHT * Math.abs(might) +
        Math.abs(size);
      if (cost < best.cost) best = { cost, tuning: { ...tuning, pools: Math.exp(size), might } };
    }
  return best.tuning;
}
