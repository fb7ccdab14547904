[
  {
    "name": "armor and blocks > [war.armor-damage] an ordinary hit damages hit points and armor both",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 8,
      "column": 3
    }
  },
  {
    "name": "armor and blocks > [war.armor-damage/object] %s %s costs the armor %i, whatever the wearer resists",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 28,
      "column": 5
    }
  },
  {
    "name": "armor and blocks > [war.armor-damage/tracked] only armor with hit points is tracked, and its end is pointed out",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 32,
      "column": 3
    }
  },
  {
    "name": "armor and blocks > [war.block] a block cuts the damage by its hardness and spares the armor",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 42,
      "column": 3
    }
  },
  {
    "name": "armor and blocks > [war.block/object] the item takes it as an object, before DR",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 51,
      "column": 3
    }
  },
  {
    "name": "armor and blocks > [war.block/unable] a destroyed item, a stun or surprise makes it an ordinary hit",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 55,
      "column": 3
    }
  },
  {
    "name": "armor and blocks > [war.subdual] subdual damage harms no gear and never wounds",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 65,
      "column": 3
    }
  },
  {
    "name": "armor and blocks > [war.threat] a threat multiplies, and goes round armor and blocks",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 81,
      "column": 3
    }
  },
  {
    "name": "wounding hits > [war.critical] dice times multiplier: a greatsword deals 4",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 92,
      "column": 3
    }
  },
  {
    "name": "wounding hits > [war.critical/extra-dice] [extra-dice=multiplied] [extra-dice=added] [extra-dice=ignored] sneak attack dice",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 105,
      "column": 3
    }
  },
  {
    "name": "wounding hits > [war.critical/flat] a flat 1 damage is one die",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 112,
      "column": 3
    }
  },
  {
    "name": "wounding hits > [war.surprise] a hit on the flat-footed is a critical, and the GM is told",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 117,
      "column": 3
    }
  },
  {
    "name": "wounding hits > [war.surprise/confirmed] the unconscious are helpless, but not yet during the blow that fells them",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 131,
      "column": 3
    }
  },
  {
    "name": "wounding hits > [war.surprise/attack-roll] an area spell is no hit, and a ray is",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 139,
      "column": 3
    }
  },
  {
    "name": "wounding hits > [war.no-constitution] 10 wounds a Hit Die, and every hit wounds",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 148,
      "column": 3
    }
  },
  {
    "name": "wounding hits > [war.no-constitution/immunity] immunity to criticals does not stop those wounds, and only a real threat multiplies",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 159,
      "column": 3
    }
  },
  {
    "name": "wounding hits > [war.no-constitution/tireless] no fatigue, shock or subdual damage",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 168,
      "column": 3
    }
  },
  {
    "name": "wounding hits > [war.no-constitution/at-zero] [no-con-at-zero=destroyed] [no-con-at-zero=fights-on] at 0 hit points",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 179,
      "column": 3
    }
  },
  {
    "name": "wounding hits > [war.coup-de-grace] [war.coup-de-grace/plain] weapon damage and 1 an extra die go to wounds, and no more",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 194,
      "column": 3
    }
  },
  {
    "name": "wounding hits > [war.coup-de-grace/resistance] DR divides it, and immunity to criticals stops it",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 207,
      "column": 3
    }
  },
  {
    "name": "wounding hits > [war.environment] [war.environment/marked] a marked fall deals a wound a die",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 213,
      "column": 3
    }
  },
  {
    "name": "resistance > [war.resistance] [war.resistance/divide] [resistance-vs-wounds=divide] each part is divided by what resists it",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 223,
      "column": 3
    }
  },
  {
    "name": "resistance > [resistance-vs-wounds=subtract] or subtracted from",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 231,
      "column": 3
    }
  },
  {
    "name": "resistance > [war.resistance/raise] [raise-low-resistance=on] [raise-low-resistance=off] values below 5 rise by 1",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 238,
      "column": 3
    }
  },
  {
    "name": "resistance > [war.resistance/immunity] immunity stops wounds, and vulnerability adds none",
    "file": "/tmp/wt/reader/packages/engine/src/rules/wounds-and-armor/damage.test.ts",
    "location": {
      "line": 246,
      "column": 3
    }
  }
]