import type { Page } from '@playwright/test';
import { track } from '@woundbook/engine';
import { valueOf } from '@woundbook/workbook';
import { day } from './day.ts';
import { expect, test, type Table } from './fixture.ts';

/** Plays by steps, and counts them: a click is one action, and so is something typed with its Enter. */
function player(page: Page, table: Table) {
  const costs: Record<string, number> = {};
  /** `@Hild` picks a creature, `[Heal]` presses the button that begins so, and the rest is typed. */
  async function act(step: string) {
    if (step.startsWith('@')) return table.pick(step.slice(1));
    if (!step.startsWith('[')) return table.enter(step);
    const name = step.slice(1, -1);
    await page
      .getByRole('main')
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .first()
      .click();
    await table.settled();
  }
  async function play(what: string, ...steps: string[]) {
    await test.step(what || steps.join(' '), async () => {
      for (const step of steps) await act(step);
    });
    if (what) costs[what] = steps.length;
  }
  return {
    costs,
    play,
    start: async (encounter: string) => {
      await table.press(`Start ${encounter}`);
      for (const [at, name] of ['Wren', 'Hild', 'Tamsin', 'Osric'].entries())
        await table.field(name).fill(String(40 - at));
      await table.enter();
    },
    turnOf: async (name: string) => {
      for (let turns = 0; (await table.said('Turn').locator('b').textContent()) !== name; turns++) {
        expect(turns).toBeLessThan(10);
        await play('Next turn', '[Next turn]');
      }
    },
  };
}

for (const rules of ['wv', 'war'] as const) {
  test(`a day of three encounters under ${rules}`, async ({ page, open }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    const table = await open(day(rules));
    const { costs, play, start, turnOf } = player(page, table);
    const creature = async (name: string) =>
      valueOf(track(await table.stored())).creatures.find((it) => it.name === name)!;
    const stamina = async (name: string) => (({ vigor, hp }) => vigor ?? hp ?? NaN)(await creature(name));
    const lost = async (name: string, during: () => Promise<void>) => {
      const before = await stamina(name);
      await during();
      return before - (await stamina(name));
    };
    const slay = async (...names: string[]) => {
      await play('', ...names.map((name) => `@${name}`), '[Other]');
      await table.choose('Event', 'wound');
      await table.field('Amount').fill('99');
      await table.enter();
      for (const name of names) await expect(table.card(name)).toContainText('dead');
    };

    await start('The ford');
    await play('An effect on a side', '[All Party]', '[Effect]', 'has 2');
    await expect(table.card('Hild')).toContainText('AC 20');
    await turnOf('Hild');
    await play('Rage', '[rage]', '');
    await expect(table.card('Hild')).toContainText('rage (18 rounds)');
    await play('', '[Attack]');
    await expect(page.getByLabel('With').locator('option')).toHaveText([/\+16$/, /\+16$/, /\+11$/]);
    // The troll has yet to act, but it saw her coming. Rage adds 3 to the damage of two hands.
    await play('', '@Bog Troll', '[flat-footed]');
    expect(await lost('Bog Troll', () => play('A swing with typed dice', '12', '15', ''))).toBe(18);
    await play('A miss', '1', '');
    await turnOf('Tamsin');
    await play('Delay', '[More for this turn]', '[Delay]');
    await expect(table.said('Turn').locator('b')).toHaveText('Osric');
    await play('A spell with a save', '[hold person]', '@Mudling 1', '[Mudling 1 failed]', '');
    await expect(table.card('Mudling 1')).toContainText('paralyzed (7 rounds)');
    await play('Act after a delay', '[delaying: act now]');
    await play('', '[Attack]', '@Mudling 2', '[flat-footed]', '[precision]');
    await table.field('or the total').fill('19');
    await play('', '', '3');
    await expect(table.field(/4d6/)).toBeVisible();
    await play('', '4', '');
    await turnOf('Bog Troll');
    await play("A monster's full attack, rolled", '@Osric', '[all 3 swings]', '', '');
    // The round's end gives the troll 5 back.
    expect(await lost('Bog Troll', () => turnOf('Wren'))).toBe(-5);
    await play('', '[fireball]', '@Bog Troll', '@Mudling 2', '@Mudling 3', '24', '', '');
    await expect(table.button('fireball 1 left').first()).toBeVisible();
    await slay('Bog Troll', 'Mudling 1', 'Mudling 2', 'Mudling 3');
    await play('', '[Next turn]', '[Next turn]', '[Next turn]', '[Next turn]');
    await expect(table.notice).toContainText('Ran out: haste on Hild, Osric, Wren, Tamsin');
    await play('End an effect', '[End rage]');
    await play('End a won fight', '[End the fight]');

    await start('The barrow');
    await expect(table.card('Bog Troll')).toHaveCount(0);
    expect(await lost('Barrow Shade', () => play('', '[magic missile]', '@Barrow Shade', '14', ''))).toBe(14);
    // Under Wounds and Armor every hit wounds the undead, so the form asks for its dice.
    const swordHit = () => play('A hit', '@Barrow Shade', '9', ...(rules === 'war' ? ['1d8'] : []));
    expect(await lost('Barrow Shade', swordHit)).toBe(0);
    await turnOf('Barrow Shade');
    await play('', '[Attack]', '@Hild', '15', '4');
    await expect(table.field("Hild's save (d20)")).toBeVisible();
    await play('', '[Hild failed]', '2', '');
    expect((await table.logged()).at(-1)).toMatchObject({ target: 'Hild', event: 'con drain', amount: 2 });
    await slay('Barrow Shade');
    await play('', '[End the fight]');

    await start('The kiln');
    await play('An effect', '@Hild', '[Effect]', 'ward: resist fire 10');
    await turnOf('Ember Drake');
    const breath = () =>
      play(
        '',
        '[breath weapon]',
        '@Hild',
        '@Tamsin',
        '@Wren',
        '3',
        '20',
        '[Hild failed]',
        '[Wren saved]',
        '[Tamsin saved]',
        '',
      );
    const tamsin = await stamina('Tamsin');
    expect(await lost('Hild', breath)).toBe(10);
    expect(await stamina('Tamsin')).toBe(tamsin);
    await expect(table.button('breath weapon in 3 rounds').first()).toBeDisabled();
    const area = () =>
      play('An area effect on two, one of whom saves', '@Hild', '@Wren', '[Area]', '[Wren: failed]', '6 cold');
    expect(await lost('Wren', area)).toBe(3);
    expect(await lost('Wren', () => play('Healing', '@Wren', '[Heal]', '5'))).toBe(-5);
    await slay('Ember Drake');
    await play('', '[End the fight]');
    const channel = () => play('', '@Osric', '[channel energy]', '6', '');
    expect(await lost('Wren', channel)).toBe(-6);

    await table.show('Rest');
    await play('Rest', rules === 'wv' ? '[Log]' : '[Roll and log]');
    expect((await creature('Wren')).actions.map(({ usesLeft }) => usesLeft)).toEqual([2, 3, 2]);
    const before = await creature('Hild');
    await table.show('Campaign');
    for (const encounter of ['The ford', 'The barrow', 'The kiln'])
      await page.getByLabel(`Leave ${encounter} behind`).check();
    await table.press('Close the night');
    const { creatures, problems } = valueOf(track(await table.stored()));
    expect([creatures.map(({ name }) => name), problems]).toEqual([['Hild', 'Osric', 'Wren', 'Tamsin'], []]);
    expect(creatures[0]).toEqual(before);
    // The guide's table.
    await test.info().attach('actions', { body: JSON.stringify(costs) });
  });
}
