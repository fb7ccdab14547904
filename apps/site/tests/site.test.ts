import { readdirSync } from 'node:fs';
import {
  FIGHT_LIMITS,
  IMPORT_LIMITS,
  LIMITS,
  listEffects,
  listEvents,
  listRules,
  listRuleSets,
  listSpells,
  listSwitches,
  orThrow,
} from '@woundbook/engine';
import { SHEET_FUNCTIONS } from '@woundbook/engine/sheet';
import { RELAY_LIMITS } from '@woundbook/relay/protocol';
import { SEAT_LIMITS } from '@woundbook/tracker/players';
import { RULE_SLUGS } from '@woundbook/ui/addresses';
import { FILE_LIMITS } from '@woundbook/workbook';
import { expect, test } from 'vitest';
import { siteAddress } from '../src/address.ts';
import { BuiltSite } from './built-site.ts';

const address = siteAddress();
const site = new BuiltSite(process.env.SITE_DIR ?? 'dist', address);
const textOf = (node: Element | null | undefined) => node?.textContent.replaceAll(/\s+/g, ' ').trim() ?? '';

test('every link and anchor holds, and nothing loads from another host', () => {
  expect(site.faults()).toEqual([]);
});

test.each(listRules())('$id is on its page in full, under the right marks, with an example', (rule) => {
  const card = site.page(`rules/${RULE_SLUGS[rule.ruleSet]}/`).getElementById(rule.id)?.closest('article');
  const marked = (origin: string) =>
    [...(card?.querySelectorAll(`.wb-passage[data-origin=${origin}]`) ?? [])].map(textOf).join(' ');
  expect(marked(rule.origin ?? 'printed')).toContain(rule.text);
  if (rule.origin) expect(marked('printed')).toBe('');
  for (const { text } of rule.rulings) expect(marked('ruling')).toContain(text);
  if (rule.erratum) expect(marked('erratum')).toContain(rule.erratum);
  expect(textOf(card?.querySelector('[data-example] .wb-pools'))).toMatch(/(Wounds|HP) -?\d+\/\d+/);
});

test.each(listRuleSets())('the GM screen for $id has every rule, and marks our own', ({ id: set }) => {
  const page = site.page(`rules/screen/${RULE_SLUGS[set]}/`);
  for (const { id, text, origin } of listRules().filter(({ ruleSet }) => ruleSet === set))
    expect(textOf(page.querySelector(`[data-rule="${id}"] [data-origin=${origin ?? 'printed'}]`))).toBe(text);
});

test.each(SHEET_FUNCTIONS)('$id has its page', ({ id, summary, params, examples }) => {
  const page = textOf(site.page(`functions/${id.toLowerCase()}/`).querySelector('main'));
  for (const text of [summary, ...params.map(({ help }) => help), ...examples.map(({ says }) => says)])
    expect(page).toContain(text);
});

test('every event and switch is listed', () => {
  const log = textOf(site.page('reference/log/').querySelector('main'));
  for (const { id } of listRuleSets())
    for (const { summary } of orThrow(listEvents(id))) expect(log).toContain(summary);
  for (const { name, reason } of listSwitches())
    expect(textOf(site.page('reference/switches/').getElementById(name))).toContain(reason);
});

test('every effect, trait and spell is listed', () => {
  const terms = (page: string) => [...site.page(`reference/${page}/`).querySelectorAll('dt')].map(textOf);
  expect(terms('effects')).toEqual(expect.arrayContaining([...listEffects().map(({ name }) => name), 'hardness 5']));
  expect(terms('spells')).toEqual(listSpells());
});

test.each(
  Object.entries({
    campaigns: LIMITS,
    importing: IMPORT_LIMITS,
    fights: FIGHT_LIMITS,
    files: FILE_LIMITS,
    phones: SEAT_LIMITS,
    'the-relay': RELAY_LIMITS,
  }),
)('each limit on %s has its own number', (group, limits) => {
  const stated = (key: string) => site.page('reference/limits/').querySelector(`#${group}-${key} dt`);
  const numbers = Object.keys(limits).map((key) => [key, Number(textOf(stated(key)).replaceAll(',', ''))]);
  expect(Object.fromEntries(numbers)).toEqual(limits);
});

test('every page of the docs is rendered under one title, and is in the sidebar', () => {
  const names = readdirSync('../../docs').flatMap((file) => /^(.*)\.md$/.exec(file)?.[1]?.toLowerCase() ?? []);
  expect(names).toContain('dice');
  for (const name of names) {
    const page = site.page(`manual/${name}/`);
    expect(page.querySelectorAll('h1')).toHaveLength(1);
    expect(page.querySelector('nav [aria-current=page]')?.getAttribute('href')).toBe(
      `${address.pathname}manual/${name}/`,
    );
  }
});

test('every function of the engine has its API page, and is listed under a topic', async () => {
  const functions = Object.entries(await import('@woundbook/engine')).filter(([, it]) => typeof it === 'function');
  expect(functions.filter(([name]) => !site.pages.has(`api/engine/functions/${name.toLowerCase()}/`))).toEqual([]);
  const main = site.page('api/engine/').querySelector('main');
  expect([main?.querySelector('h2:not([id^=starlight])'), main?.querySelector('td')].map(textOf)).toEqual([
    'Campaigns',
    'track',
  ]);
});

test('every type that the API’s tables name leads to its page', () => {
  const typeScriptsOwn =
    /^(Exclude|Extract|Omit|Partial|Pick|Promise|Readonly\w*|Record|Required|Set|Map|Iterable|Generator|\w+Array)$/;
  const unlinked = [...site.pages]
    .filter(([path]) => path.startsWith('api/'))
    .flatMap(([path, page]) => {
      const own = [...page.querySelectorAll('h1, [id^=type-parameter-] + code')].map(textOf);
      return [...page.querySelectorAll('td:nth-child(2) > code')]
        .filter((code) => textOf(code.closest('table')?.querySelector('th:nth-child(2)')) === 'Type')
        .map(textOf)
        .filter((name) => /^[A-Z][a-z]\w+$/.test(name) && !typeScriptsOwn.test(name) && !own.includes(name))
        .map((name) => `/${path}: ${name}`);
    });
  expect(unlinked).toEqual([]);
  expect(site.pages.has('api/engine/type-aliases/checkedevent/')).toBe(true);
});

test('a developer is told how to install, and what a rule id and a switch name can be', () => {
  const said = (path: string) => textOf(site.page(path).querySelector('main'));
  expect(said('manual/quick-start/')).toContain('npm install');
  expect(said('api/engine/type-aliases/ruleid/')).toContain('"wv.critical"');
  expect(said('api/engine/type-aliases/switchname/')).toContain('"extra-dice"');
});

test('an address with its end cut off still leads somewhere', () => {
  const above = [...site.pages.keys()].map((path) => path.replace(/[^/]+\/?$/, ''));
  expect(above.filter((path) => !site.files.has(`${path}index.html`))).toEqual([]);
});

test.each(['rules/', 'manual/', 'api/', 'reference/'])('/%s lists what is under it', (folder) => {
  const listed = [...site.page(folder).querySelectorAll('.sl-markdown-content a')].map((it) => it.getAttribute('href'));
  const under = [...site.pages.keys()].filter((path) => new RegExp(`^${folder}[^/]+/$`).test(path));
  expect(under.length).toBeGreaterThan(1);
  expect(under.filter((path) => !listed.includes(address.pathname + path))).toEqual([]);
});

test('every address that the add-in gives for this site is on it', () => {
  const named =
    `${site.read('addin/manifest.xml')} ${site.read('addin/functions.json')}`.match(/https:[^"<\s]+/g) ?? [];
  const own = named.filter((link) => link.startsWith(address.href));
  expect(own.length).toBeGreaterThan(SHEET_FUNCTIONS.length);
  expect(own.filter((link) => !site.has(new URL(link)))).toEqual([]);
});

test('every page credits both texts and says that it is unofficial', () => {
  const credited = (page: Document) =>
    /unofficial.*Paizo.*Spazalicious Chaos/.test(textOf(page.querySelector('main footer')));
  // The tracker draws itself in the browser, where its own test finds the credit.
  const written = [...site.pages].filter(([path]) => !path.startsWith('tracker/'));
  expect(written.filter(([, page]) => !credited(page)).map(([path]) => path)).toEqual([]);
});

// Astro drops a line break between text and a tag, as JSX does.
test('no link in a sentence runs into the word before it', () => {
  const joined = [...site.pages].flatMap(([path, page]) =>
    [...page.querySelectorAll('main p > :is(a, code)')]
      .filter(
        ({ previousSibling }) =>
          previousSibling?.nodeName === '#text' && /[a-z,.]$/.test(previousSibling.textContent ?? ''),
      )
      .map((link) => `/${path}: ${textOf(link)}`),
  );
  expect(joined).toEqual([]);
});
