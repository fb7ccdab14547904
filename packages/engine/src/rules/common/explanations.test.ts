import { describe, expect, test } from 'vitest';
import { CONSTRUCT, ok, swing, UNDEAD, war, wv, type Row } from '../../../test/play.ts';
import { planRecovery, type CampaignInput, type RosterEntry } from '../../index.ts';

type Case = [creature: Partial<RosterEntry>, rows: Row[], text: string];

const event = (name: string, amount?: number, details?: string) => ({ event: name, amount, details });
const hit = (amount: number | string, details: string, dice?: string) => ({ amount, details, dice });
const TROLL = { regeneration: '5 (fire)' };
const NO_CRITICALS = { immune: 'critical hits' };

test.each<Case>([
  [NO_CRITICALS, [hit(6, 'crit')], 'Critical ×2 for 6: immunity makes it an ordinary hit, then 6 vigor.'],
  [
    {},
    [hit(6, 'crit x3, unmultiplied')],
    'Critical ×3 for 6: the critical multiplies 6 to 18, then 18 vigor, then 3 wounds for the critical.',
  ],
  [
    { dr: '9/-' },
    [hit(6, 'crit')],
    'Critical ×2 for 6: DR stops 6, then nothing gets through, so the critical deals no wounds.',
  ],
  [{ dr: '9/magic' }, [hit(6, 'magic')], 'Hit for 6: DR is overcome, then 6 vigor.'],
  [{ dr: '9/magic' }, [hit(6, 'fire')], 'Damage of 6 fire: 6 vigor.'],
  [{}, [hit(6, 'negative')], 'Damage of 6 negative: 6 vigor.'],
  [{}, [event('temp', 4), hit(9, 'nonlethal')], 'Nonlethal hit for 9: 4 temporary vigor and 5 vigor.'],
  [{}, [event('temp', 4), event('temp', 4)], '4 temporary points: the 4 left from that source stay, being no fewer.'],
  [
    {},
    [event('negative', undefined, 'wounds, half, caster level 5')],
    'Negative energy for 5 wounds: the save halves 5 to 2, then 2 wounds.',
  ],
  [
    UNDEAD,
    [9, event('negative', 4)],
    'Negative energy for 4 vigor: negative energy heals the undead, then 4 vigor regained.',
  ],
  [TROLL, [hit(9, 'fire')], 'Damage of 9 fire: 9 vigor, then regeneration stops for this round.'],
  [TROLL, [hit(9, 'fire'), hit(9, 'fire')], 'Damage of 9 fire: 9 vigor.'],
  [TROLL, [hit(9, 'fire'), event('rounds', 1)], 'After 1 round. Ash: regeneration misses a round.'],
  [TROLL, [9, event('rounds', 1)], 'After 1 round. Ash: 5 vigor regained.'],
  [TROLL, [event('minutes', 2)], 'After 2 minutes: no change.'],
  [{}, [event('end', undefined, 'bleeding')], 'End of bleeding: there is nothing to end.'],
  [
    {},
    [event('bleed', 1), event('end', undefined, 'bleeding')],
    'End of bleeding: it is no longer bleeding. No longer bleeding.',
  ],
])('Wounds and Vigor: %j, %j', (creature, rows, text) => {
  expect(wv(creature, rows).said).toBe(text);
});

test.each<Case>([
  [{}, [hit(6, 'threat')], 'Threat ×2 for 6: the threat goes round any armor, then 6 hit points.'],
  [{}, [hit(6, 'subdual')], 'Nonlethal hit for 6: 6 hit points, then no wounds or harm to gear from subdual damage.'],
  [
    {},
    [hit(6, 'subdual, helpless')],
    'Nonlethal hit for 6: a hit on a flat-footed or helpless target is a critical, then 6 hit points, then no wounds or harm to gear from subdual damage.',
  ],
  [
    {},
    [hit(6, 'spell, flat-footed')],
    'Damage of 6 spell: only an attack roll gains from surprise (add "attack" for a ray or touch spell), then 6 hit points.',
  ],
  [NO_CRITICALS, [hit(6, 'flat-footed')], 'Hit for 6: immunity makes it an ordinary hit, then 6 hit points.'],
  [{ armorHp: 2 }, [2, 6], 'Hit for 6: 6 hit points.'],
  [
    { ...UNDEAD, dr: '5/-' },
    [hit(45, '', '5d6')],
    'Hit for 45: DR stops 5, then 40 hit points, then at 0 hit points it is destroyed, then every hit wounds a creature without Con, then 5 dice ×2 go to wounds, then DR cuts 10 wounds to 2, then 2 wounds of 50. Now dead.',
  ],
  [
    {},
    [event('resize', undefined, 'Huge'), hit(3, 'environment', '1d6')],
    'Damage of 3: 3 hit points, then each die is a wound, 1 in all, then 1 temporary wound.',
  ],
  [{}, [41, hit(1, 'spell')], 'Damage of 1 spell: no hit points, then unconscious for a further 1 minute.'],
  [{}, [9, event('heal', 4)], 'Healing for 4: 4 hit points regained.'],
  [{}, [event('first aid')], 'First aid: it was not bleeding.'],
  [
    {},
    [event('wound', 1), event('rounds', 3)],
    'After 3 rounds. Ash: the shock wears off, then blood is next lost in 7 rounds. No longer dazed.',
  ],
  [TROLL, [9, event('rounds', 1)], 'After 1 round. Ash: 5 hit points regained.'],
  [{}, [event('rest')], '1 night of rest: its hit points are full.'],
  [{}, [3, { event: 'rest', roll: 5 }], '1 night of rest: 5+0 returns 3 hit points.'],
  [CONSTRUCT, [event('rest')], '1 night of rest: constructs and mindless undead do not heal by resting.'],
  [CONSTRUCT, [event('heal', 3, 'positive')], 'Positive energy for 3: positive energy does nothing to a construct.'],
  [UNDEAD, [event('exert', undefined, 'fatigued')], 'Effort until fatigued: a creature without Con is not affected.'],
  [UNDEAD, [event('condition', undefined, 'diseased')], 'Made diseased: a creature without Con is not affected.'],
  [
    {},
    [event('condition', undefined, 'diseased'), event('end', undefined, 'diseased')],
    'End of diseased: it is no longer diseased. No longer diseased.',
  ],
  [{}, [event('con damage', 1)], 'Con damage of 1: hit points -5 for the change in Con, current and maximum.'],
])('Wounds and Armor: %j, %j', (creature, rows, text) => {
  expect(war(creature, rows).said).toBe(text);
});

test('an attack says what conditions did to it', () => {
  const orc = { name: 'Orc', hp: 20, con: 12, attack: 'axe +5 (1d8+4)' };
  const tired = war.campaign({ ac: 15 }, [21, { target: 'Orc', amount: 11 }], {}, [orc]);
  expect(swing(tired, { attacker: 'Orc', rolls: [10, 9] }).steps.map(({ text }) => text)).toEqual([
    'its attack is 1 lower',
    "the target's AC is 1 lower",
    '14 hits AC 14',
    '1d8+4 comes to 9',
    'its damage is 1 lower',
  ]);
});

describe('reminders', () => {
  test.each<Case>([
    [{}, [44], 'Log "act" on each turn it acts: 1 wound and a Con check (it needs 8 or more).'],
    [UNDEAD, [40], 'Log "act" on each turn it acts: 1 wound.'],
    [{}, [event('bleed', 2)], 'Bleeds for 2 a round until it is healed or given first aid (Heal DC 15).'],
    [
      { con: 15, hitDice: '9d8', feats: 'Endurance, Ironhide, Diehard, Deathless Master' },
      [45],
      'Acting costs nothing. Melee attacks and damage are at +2. Deathless Master applies, but its prerequisites include Deathless Initiate.',
    ],
  ])('Wounds and Vigor: %j, %j', (creature, rows, text) => {
    expect(wv(creature, rows).reminders).toBe(text);
  });

  const BLEEDING = (minutes: number) =>
    `Needs first aid (Heal DC 15): loses 1 wound a minute, and dies in ${minutes} minutes.`;

  test.each<Case>([
    [{ armorHp: 30 }, [21], 'Str and Dex -2, no running or charging.'],
    [{}, [30], 'Str and Dex -6, half speed.'],
    [{}, [40], 'Helpless: any hit on it is a critical.'],
    [{}, [event('wound', 2)], `${BLEEDING(18)} Skips its turns.`],
    [{}, [event('wound', 6)], `${BLEEDING(14)} Skips its turns, drops what it holds, and has flat-footed AC - 2.`],
    [
      NO_CRITICALS,
      [hit(8, 'threat')],
      'Row 1: It is immune to critical hits, so enter the damage unmultiplied and add "unmultiplied" to Details.',
    ],
    [
      { armorHp: 30 },
      [hit(8, '', '1d8 plus 1d6 fire')],
      'Row 1: The fire damage was counted as weapon damage; give the Amount split by type, such as "8 slashing + 4 fire".',
    ],
    [
      { type: 'undead', con: '-' },
      [event('rest')],
      'Row 1: Fill in its Int, with a dash if it is mindless and so gains nothing from rest.',
    ],
  ])('Wounds and Armor: %j, %j', (creature, rows, text) => {
    expect(war(creature, rows).reminders).toBe(text);
  });
});

test('notes say what was assumed under Wounds and Armor', () => {
  expect([{}, UNDEAD, { hp: undefined }].map((creature) => war(creature, []).notes)).toEqual([
    '',
    'No Con: it has 10 wounds a Hit Die, and every hit wounds it.',
    'No HP given: 27 is the average of its Hit Dice.',
  ]);
});

test.each<[CampaignInput, string]>([
  [wv.campaign({}, [5]), 'Full nights of sleep.'],
  [wv.campaign({}, [60]), 'Full nights of sleep. It is dead.'],
  [wv.campaign({}, [event('bleed', 1)]), 'Full nights of sleep. Stop the bleeding first.'],
  [
    wv.campaign({}, [event('con drain', 1)]),
    'Full nights of sleep. Drain, penalties and negative levels stay until they are lifted.',
  ],
  [wv.campaign(CONSTRUCT, []), 'Full nights of sleep. Rest does nothing for it.'],
  [war.campaign({}, [5]), 'against disease.'],
  [war.campaign({}, [event('wound', 1), event('wound', 30)]), 'against disease. It is dead.'],
  [war.campaign({}, [event('wound', 1)]), 'against disease. Give first aid first.'],
  [war.campaign(CONSTRUCT, []), 'against disease. Rest does nothing for it.'],
  [war.campaign({ hitDice: undefined }, [5]), 'against disease. Hit points need Hit Dice in the roster.'],
])('recovery plan %$ names what stands in its way', (campaign, ending) => {
  expect(ok(planRecovery(campaign))[0]?.plans[0]?.note.slice(-ending.length)).toBe(ending);
});
