import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { campaign, SEEDED } from '../../../test/arbitraries.ts';
import { ok } from '../../../test/play.ts';
import { openCampaign, type CampaignInput, type LogEntry, type OpenCampaign, type RuleSetId } from '../../index.ts';

// prettier-ignore
const AWKWARD = [
  'Wolf', 'Dire 1', 'Wolf, Dire 1', 'Aldric, the Bold', 'Goblin (2)', 'Goblin 2', 'Orc 1', '2', 'Orc 1-2', 'all',
  'All, Bo', 'Party', 'Camp', 'everyone', 'Ash and Cy', 'Cy, Ash', 'a | b', 'Bo: bolt', '"Ash"', '?!', ',', 'after Bo',
];

const saved = (kept: CampaignInput) => ok(openCampaign(JSON.parse(JSON.stringify(kept)) as CampaignInput));

const NAMING = ['name', 'kind', 'row', 'remarks', 'reminders'];

/** All that the log has made of each creature, but for its name. */
function states(open: OpenCampaign, { foesLeave = false } = {}) {
  return open.standing().creatures.map((status) => ({
    ...Object.fromEntries(Object.entries(status).filter(([key]) => !NAMING.includes(key))),
    present: status.present && (status.inParty || !foesLeave),
    conditions: status.conditions.flatMap(({ name, rounds }) => (name === 'away' ? [] : { name, rounds })),
    effects: status.effects.map(({ name, rounds, changes }) => ({ name, rounds, changes })),
  }));
}

/** Adds the rows that apply in full, and gives them. */
function play(open: OpenCampaign, log: readonly LogEntry[]): LogEntry[] {
  return log.filter((entry) => {
    const tried = open.preview([entry]);
    return tried.ok && tried.value.creatures.every(({ problems }) => problems.length === 0) && open.append([entry]).ok;
  });
}

/** Who takes the next few turns, by their places in the roster, and how that leaves everyone. */
function playOn(kept: CampaignInput) {
  const open = saved(kept);
  const turns = Array.from({ length: 5 }, () => {
    const rows = open.nextTurn();
    if (rows.ok) ok(open.append(rows.value));
    const { creatures, fight } = open.standing();
    return fight?.current.map((name) => creatures.findIndex((it) => it.name === name));
  });
  return [turns, states(open)];
}

test('however initiatives and groups change, everyone has one turn a round', async () => {
  const NAMES = ['Ash', 'Bo', 'Cy', 'Di', 'Ed'];
  const roster = NAMES.map((name) => ({ name, maxVigor: 9, con: 10 }));
  const change = fc.record({ targets: fc.subarray(NAMES, { minLength: 1, maxLength: 3 }), amount: fc.nat(6) });
  await fc.assert(
    fc.property(fc.array(fc.array(change, { maxLength: 3 }), { minLength: 5, maxLength: 5 }), (changes) => {
      const open = ok(openCampaign({ roster, log: [{ target: 'Ash', event: 'initiative', amount: 3 }] }));
      const turns: string[] = [];
      for (const rows of [...changes, []]) {
        ok(open.append(ok(open.nextTurn())));
        const { round, current } = open.standing().fight!;
        if (round > 1) break;
        turns.push(...current);
        // A lower total in one's own turn is a delay, and that turn is then taken later.
        for (const row of rows.filter(({ targets }) => !targets.every((name) => current.includes(name))))
          ok(open.append(ok(open.write({ ...row, event: 'initiative' }))));
      }
      expect(turns.sort()).toEqual(NAMES);
    }),
    SEEDED,
  );
});

describe.each<RuleSetId>(['wv', 'war'])('with awkward names under %s', (rules) => {
  const renamings = fc.array(fc.tuple(fc.integer({ min: 1, max: 3 }), fc.constantFrom(...AWKWARD)), { minLength: 4 });

  test('renaming, saving and opening, and closing the night each leave everyone as they were', async () => {
    let renamed = 0;
    await fc.assert(
      fc.property(campaign(rules), renamings, ({ log, ...start }, names) => {
        let open: OpenCampaign = saved(start);
        let kept: CampaignInput = { ...start, log: play(open, log) };
        const [before, played] = [states(open), playOn(kept)];
        for (const [row, name] of names) {
          const edit = open.rename(row, name);
          if (!edit.ok) {
            expect(edit.error.message).toMatch(/is taken|every creature/);
            continue;
          }
          renamed++;
          open = saved((kept = edit.value.campaign));
          expect([states(open), edit.value.warnings]).toEqual([before, []]);
        }
        expect(playOn(kept)).toEqual(played);

        kept = { ...kept, log: ok(open.carryForward({ skipRolls: true })) };
        kept = ok(saved(kept).rename(1, 'Last | of, "all"')).campaign;
        expect(playOn(kept)).toEqual(played);
        const closed = saved(ok(open.closeNight({ skipRolls: true })).campaign);
        expect(states(closed)).toEqual(states(open, { foesLeave: open.standing().fight !== undefined }));
      }),
      SEEDED,
    );
    expect(renamed).toBeGreaterThan(2 * SEEDED.numRuns);
  });
});
