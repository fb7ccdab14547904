import type { RuleEntry } from './rule.ts';

const heading = 'Encounters and turns';

export const ENCOUNTER_RULES = {
  'common.encounters': {
    heading,
    title: 'Who is here',
    origin: 'ruling',
    text: 'A creature with an Encounter is away until it joins, and the party is here from the start. A row for all or for a side reaches only those present. A creature or an encounter that is named is always reached, and time passes for everyone.',
    rulings: [
      { id: 'names', text: "A creature's name beats a side's, which beats an encounter's." },
      {
        id: 'sides',
        text: 'Where Side is blank, the party is one side and each encounter another. That side is called Party, or Others if a Side already names the party.',
      },
      {
        id: 'party',
        text: 'The party is those whose Side is Party, PCs, Players or Heroes. Failing that, it is those with neither a Side nor an Encounter, or else the first side without an Encounter.',
      },
      {
        id: 'joining',
        text: 'A side brings nobody in, being only those present. If an encounter has the same name, join means the encounter.',
      },
      {
        id: 'newcomer',
        text: 'One of the party whose first join or leave is a join was away until that row, so a new member escapes earlier rows.',
      },
    ],
  },
  'common.initiative': {
    heading,
    title: 'Initiative',
    origin: 'core',
    text: 'Each creature rolls d20 plus its initiative modifier, and they act from the highest total down. A tie goes to the better modifier, and then to chance.',
    rulings: [
      { id: 'ties', text: 'The log never rolls, so of two that tie in both, the earlier row goes first.' },
      { id: 'groups', text: 'The targets of one row act together, with the best modifier among them.' },
      { id: 'late', text: 'Whoever is present without an initiative acts last.' },
    ],
  },
  'common.turns': {
    heading,
    title: 'Turns and rounds',
    origin: 'core',
    text: 'A round gives each creature one turn, in order of initiative. When the last has acted the round ends, and the next begins at the top.',
    rulings: [
      {
        id: 'skipped',
        text: 'The dead and the away get no turn. The unconscious do, since what lasts until it ends then.',
      },
      {
        id: 'one-each',
        text: 'A new initiative or group gives nobody a second turn in the round, and costs nobody one. Only a newcomer whose place has gone by waits for the next round.',
      },
    ],
  },
  'common.delay': {
    heading,
    title: 'Delaying and readying',
    origin: 'core',
    text: 'A creature that delays acts later, and keeps that place from then on. One that readies an action takes it just before whatever sets it off, and keeps that place.',
    rulings: [],
  },
  'common.once-a-turn': {
    heading,
    title: 'A turn is paid for once',
    origin: 'ruling',
    text: 'Strain and the combat fee are paid once in a turn, however many act rows it has. Outside its own turn, and in a log without turn rows, a creature pays for every act row.',
    rulings: [],
  },
  'common.end-of-fight': {
    heading,
    title: 'The end of a fight',
    origin: 'ruling',
    text: 'A fight begins with its first initiative or turn row, and lasts until end fight, a rest or a recovery. Its end clears the order and the count of rounds. It takes no time, and nobody leaves by it.',
    rulings: [],
  },
  'common.players': {
    heading,
    title: 'What the players see',
    origin: 'ruling',
    text: "The players see numbers only for a creature whose own Side names the party. Of anyone else they see a word, and the conditions that are in plain sight. An effect of the GM's own is private until a show row shares it, unless one of the party laid it on a party member. An invisible foe or a hidden creature is not seen at all.",
    rulings: [],
  },
} as const satisfies Record<string, RuleEntry>;
