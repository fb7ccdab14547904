import { openCampaign, orThrow, type Edit, type OpenCampaign, type Result, type RuleSetId } from '@woundbook/engine';
import { callBundle } from './bundle.ts';
import { campaign } from './campaigns.ts';
import { gameNights } from './game-nights.ts';
import { compare, printRows, type Contender, type Row } from './measure.ts';

const CREATURES = 40;
const HIT = [{ target: 'Fighter 1', amount: 3 }];
const FOES = ['Fighter 6', 'Fighter 7', 'Fighter 8'];
const DEPTH = 50;

/** Each leaves the log as long as it found it. */
const USES: Record<string, (open: OpenCampaign) => unknown> = {
  'Add a row and take it back': (open) => [orThrow(open.append(HIT)), orThrow(open.takeBack())],
  [`Add ${DEPTH} rows one by one, and take them back together`]: (open) => {
    for (let row = 0; row < DEPTH; row++) orThrow(open.append(HIT));
    return orThrow(open.takeBack(DEPTH));
  },
  'Preview a row': (open) => orThrow(open.preview(HIT)),
  'Begin the next turn, read the standing and go back': (open) => {
    const rows = orThrow(open.nextTurn());
    return [orThrow(open.append(rows)), open.standing(), orThrow(open.takeBack(rows.length))];
  },
  'Roll a full attack': (open) =>
    orThrow(open.attack({ attacker: 'Fighter 1', target: FOES[0]!, full: true, seed: 1 })),
  'Cast a fireball at three': (open) =>
    orThrow(open.useAction({ user: 'Fighter 1', action: 'fireball', targets: FOES, seed: 1 })),
};

/** Long or short, it ends as the same fight begins. */
function opened(rows: number, rules: RuleSetId): OpenCampaign {
  const open = orThrow(openCampaign(gameNights(CREATURES, rows, rules, 7).entries));
  orThrow(open.append([...open.endFight(), { target: 'Room 1', event: 'join' }]));
  orThrow(open.append([{ target: 'all', event: 'rest' }]));
  orThrow(open.append(orThrow(open.rollInitiative({ seed: 1 }))));
  return open;
}

function history(creatures: number, rules: RuleSetId): Contender {
  const { roster, log } = campaign(creatures, 50 * creatures, rules, 7);
  return { name: `${creatures} creatures`, run: () => callBundle('WOUNDS_HISTORY', [roster, log, rules]) };
}

/** A row of time is for everyone, so roster and log together could multiply the cost. */
export async function benchHistoryGrowth(): Promise<void> {
  const rows: Row[] = [];
  for (const rules of ['wv', 'war'] as const) {
    const work = `2,000 creatures, ${rules}`;
    rows.push(await compare(work, history(2000, rules), [history(200, rules)], { timesAsLong: 12 }, { rounds: 5 }));
  }
  printRows('`WOUNDS_HISTORY` with 50 rows for each creature', rows);
}

const NEWCOMER = [{ name: 'Bo', hitDice: '3d8', con: 10 }];

const COMMANDS: Record<string, (open: OpenCampaign) => Result<Edit>> = {
  'Add a character': (open) => open.addCharacters(NEWCOMER),
  Rename: (open) => open.rename('Fighter 1', 'Aldric, the Bold'),
  Remove: (open) => open.remove('Fighter 1'),
  'Close the night': (open) => open.closeNight({ skipRolls: true }),
};

/** An edit of the roster is checked by replaying the log, so it is set against opening the campaign. */
async function benchCommands(): Promise<void> {
  const played = gameNights(CREATURES, 10_000, 'wv', 7).entries;
  const open = orThrow(openCampaign(played));
  const opening = { name: 'Opening it', run: () => orThrow(openCampaign(played)) };
  const rows: Row[] = [];
  for (const [work, command] of Object.entries(COMMANDS))
    rows.push(await compare(work, { name: 'The command', run: () => orThrow(command(open)) }, [opening]));
  printRows(`Commands for ${CREATURES} creatures and 10,000 rows`, rows);
}

/** What a long log adds to the cost of using an open campaign. */
export async function benchOpenCampaign(): Promise<void> {
  const rows: Row[] = [];
  for (const rules of ['wv', 'war'] as const) {
    const [long, short] = [opened(100_000, rules), opened(100, rules)];
    for (const [use, run] of Object.entries(USES)) {
      const ours = { name: '100,000 rows', run: () => run(long) };
      rows.push(
        await compare(`${use}, ${rules}`, ours, [{ name: '100 rows', run: () => run(short) }], { timesAsLong: 2 }),
      );
    }
  }
  printRows(`An open campaign of ${CREATURES} creatures and 100,000 rows`, rows);
  await benchCommands();
}
