import type { Helps } from '../declaration.ts';

const group = 'Attacks';

export const ATTACK_HELP: Helps = {
  WOUNDS_ATTACK: {
    group,
    summary: 'What an attack roll comes to under Wounds and Vigor: miss, hit, critical, or "roll to confirm".',
    rules: ['common.attack', 'wv.critical'],
    examples: [
      {
        says: 'Three rolls at +9 against AC 20, threatening on 19.',
        args: [[[10], [11], [19]], 9, 20, 19],
        gives: [['miss'], ['hit'], ['roll to confirm']],
      },
      { says: 'A 12 confirms it.', args: [19, 9, 20, 19, 12], gives: [['critical']] },
    ],
  },
  WAR_ATTACK: {
    group,
    summary:
      'What an attack roll comes to under Wounds and Armor: clean miss, graze, hit, threat, critical, or "roll to confirm".',
    rules: ['common.attack', 'war.armor-class', 'war.threat', 'war.critical', 'war.surprise'],
    examples: [
      {
        says: 'At +5 against AC 18, touch 12.',
        args: [[[6], [7], [13]], 5, 18, 12],
        gives: [['clean miss'], ['graze'], ['hit']],
      },
      { says: 'An unconfirmed threat still multiplies the damage.', args: [20, 5, 18, 12, 20, 3], gives: [['threat']] },
    ],
  },
  WAR_SCATTER: {
    group,
    summary: 'Which way a graze glances off, as the attacker sees it.',
    rules: ['war.armor-class'],
    examples: [{ says: 'A 5.', args: [5], gives: [['straight past the target']] }],
  },
  WAR_STRAY: {
    group,
    summary: 'Whether a miss or graze strikes a bystander: hit or miss.',
    rules: ['war.stray'],
    examples: [
      { says: 'A total of 21 strays at 11, against an unarmored bystander.', args: [12, 9, 10], gives: [['hit']] },
    ],
  },
};
