import type { ConvertedCreature, CreatureStatus, RuleSetId } from '@woundbook/engine';
import { counted, type Told } from '../frame/wording.ts';

function hasCon({ con }: ConvertedCreature['entry']): boolean {
  return Number(con) > 0;
}

function vigorSteps({ entry, toWound, toKill }: ConvertedCreature, status: CreatureStatus): Told[] {
  const { maxVigor, maxWounds = 0, threshold } = status;
  const tough = /toughness/i.test(entry.feats ?? '') ? ', with any that Toughness adds,' : '';
  const source = hasCon(entry) ? `Con ${entry.con}` : 'What stands in for Con';
  const rolled = entry.hp ? `${entry.hp} hit points, less what is added to the dice, leave` : `${entry.hitDice} gives`;
  return [
    {
      rule: 'wv.wound-points',
      text: entry.maxWounds
        ? `Its ${counted(maxWounds, 'wound point')} are as stated, with a threshold of ${threshold}.`
        : `${source} gives ${counted(maxWounds, 'wound point')}${tough} and a threshold of ${threshold}.`,
    },
    {
      rule: 'wv.vigor',
      text: entry.maxVigor === undefined ? `${rolled} ${maxVigor} vigor.` : `Its ${maxVigor} vigor is as stated.`,
    },
    { rule: 'wv.wounded', text: `${toWound} damage spends its vigor and takes its wounds down to the threshold.` },
    { rule: 'wv.death', text: `${toKill} damage takes its wounds to 0, which kills it.` },
  ];
}

function armorSteps({ entry }: ConvertedCreature, { maxHp = 0, maxWounds = 0 }: CreatureStatus): Told[] {
  const wounds = counted(maxWounds, 'wound point');
  const given = (source: string) => (entry.maxWounds ? `Its ${wounds} are as stated.` : `${source} ${wounds}.`);
  const usual = `Its ${counted(maxHp, 'hit point')} are as usual.`;
  if (!hasCon(entry))
    return [
      { rule: 'war.hit-points', text: usual },
      { rule: 'war.no-constitution', text: given('Without Con, its Hit Dice give') },
    ];
  return [
    { rule: 'war.hit-points', text: `${usual} It tires as they fall, and is knocked out at 0.` },
    { rule: 'war.wound-points', text: given(`Con ${entry.con} at ${entry.size ?? 'Medium'} size gives`) },
    { rule: 'war.critical', text: 'Criticals take wounds, and losing them all kills it.' },
  ];
}

/** Puts the engine's figures for a creature into sentences. */
export function tellCreature(rules: RuleSetId, creature: ConvertedCreature, status: CreatureStatus): Told[] {
  return (rules === 'wv' ? vigorSteps : armorSteps)(creature, status);
}
