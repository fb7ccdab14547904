import { chromium } from '@playwright/test';
import type { LogEntry, RuleSetId } from '@woundbook/engine';
import { launchOptions, serve } from '@woundbook/testing/browser';
import type { Book } from '@woundbook/workbook';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { day } from '../test/day.ts';
import { openTracker, sample, withRows } from '../test/fixture.ts';
import { buildPage } from './build-page.ts';

// Takes the pictures in the GM's pages of the manual.
const IMAGES = join(import.meta.dirname, '../../../docs/images');
const PHONE = { width: 380, height: 700 };

const ORDER = ['Wren', 'Hild', 'Bog Troll', 'Tamsin', 'Mudling 1, Mudling 2, Mudling 3', 'Osric'];
const AT_THE_FORD: LogEntry[] = [
  { target: 'The ford', event: 'join' },
  ...ORDER.map((target, at): LogEntry => ({ target, event: 'initiative', amount: 21 - 3 * at })),
  { target: 'Wren', event: 'turn' },
  { target: 'Hild, Tamsin', event: 'effect', amount: 7, details: 'haste' },
  { target: 'Hild', event: 'turn' },
  { target: 'Hild', event: 'effect', amount: 18, details: 'rage' },
  { target: 'Bog Troll', amount: 17, source: 'Hild' },
  { target: 'Bog Troll', event: 'turn' },
  { target: 'Wren', amount: 24, details: 'crit x2', source: 'Bog Troll: bite' },
  { target: 'Tamsin', event: 'turn' },
];

const folder = await mkdtemp(join(tmpdir(), 'woundbook-pictures-'));
await buildPage(folder);
const [server, browser] = await Promise.all([serve(folder), chromium.launch(launchOptions)]);

const atTheFord = (rules: RuleSetId, log: LogEntry[] = []) => withRows(day(rules), [], [...AT_THE_FORD, ...log]);

async function scene(book: Book, viewport: typeof PHONE, colorScheme: 'light' | 'dark') {
  const page = await browser.newPage({ viewport, colorScheme, reducedMotion: 'reduce' });
  const table = await openTracker(page, server.url, book);
  return { ...table, page, save: (name: string) => page.screenshot({ path: join(IMAGES, `tracker-${name}.png`) }) };
}

const wide = await scene(sample(), { width: 1200, height: 720 }, 'light');
await wide.pick('Fen Brute');
await wide.page.keyboard.type('30');
await wide.save('hit');

const attack = await scene(atTheFord('war'), PHONE, 'dark');
await attack.press('Attack');
await attack.pick('Bog Troll');
await attack.press('precision');
for (const die of ['14', '6', '15']) await attack.enter(die);
await attack.save('attack');

const area = await scene(atTheFord('wv', [{ target: 'Wren', event: 'turn' }]), PHONE, 'light');
for (const name of ['Bog Troll', 'Mudling 1', 'Tamsin']) await area.pick(name);
await area.press('Area');
await area.field('Damage').fill('25 fire');
await area.press('Tamsin: failed');
await area.save('area');

const wrenWounded = atTheFord('wv', [
  { target: 'Wren', amount: 14 },
  { target: 'Wren', event: 'turn' },
]);
const due = await scene(wrenWounded, PHONE, 'light');
await due.save('due');

const danger = await scene(atTheFord('wv'), { width: 1200, height: 600 }, 'dark');
await danger.show('Danger');
await danger.page.getByRole('radio', { name: 'From full health' }).check();
await danger.page.getByRole('region', { name: 'Plain hit points' }).waitFor({ timeout: 120_000 });
await danger.save('danger');

const guide = await readFile(join(IMAGES, '../first-adventure.md'), 'utf8');
const chapter = await scene(sample(), { width: 900, height: 720 }, 'light');
await chapter.show('Creatures');
await chapter.press('From stat blocks');
await chapter.field(/^Stat blocks/).fill(/```text\n([^`]+)/.exec(guide)![1]!);
await chapter.save('import');
await chapter.press(/^Add .*as (a foe|foes)$/);
await chapter.show('Adventure');
await chapter.button(/^Apply the fix to .*Cellar/).waitFor({ timeout: 120_000 });
await chapter.save('adventure');

await Promise.all([browser.close(), server.close(), rm(folder, { recursive: true })]);
