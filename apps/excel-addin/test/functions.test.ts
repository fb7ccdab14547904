import { SHEET_FUNCTIONS } from '@woundbook/engine/sheet';
import { SAMPLES } from '@woundbook/workbook';
import { describe, expect, test } from 'vitest';
import { CellError, loadBundle } from '../testing/bundle.ts';

const { call, functions, metadata } = loadBundle({ isolated: true });

describe('functions.json', () => {
  test('declares exactly the functions that the script associates', () => {
    const ids = metadata.functions.map(({ id }) => id);
    expect([...functions.keys()]).toEqual(ids);
    expect(ids).toEqual(SHEET_FUNCTIONS.map(({ id }) => id));
    expect(metadata.allowErrorForDataTypeAny).toBe(true);
  });

  test.each(metadata.functions)("$id keeps within Excel's limits", ({ id, description, helpUrl, parameters }) => {
    expect(id).toMatch(/^[A-Z]+_[A-Z_]+$/);
    expect(id.length).toBeLessThanOrEqual(64);
    expect(description).toMatch(/^.{10,1024}$/);
    expect(helpUrl).toMatch(new RegExp(`^https://.+/functions/${id.toLowerCase()}/$`));
    expect(new Set(parameters.map(({ name }) => name)).size).toBe(parameters.length);
    for (const parameter of parameters) {
      expect(parameter).toMatchObject({
        name: expect.stringMatching(/^[a-z_\d]+$/),
        type: 'any',
        dimensionality: 'matrix',
      });
      expect(parameter.description).toMatch(/^.{3,512}$/);
    }
    const optional = parameters.map((parameter) => Number(parameter.optional ?? false));
    expect(optional).toEqual(optional.toSorted((a, b) => a - b));
  });

  test('marks the long functions, and no others, as cancelable', () => {
    const cancelable = metadata.functions.filter(({ options }) => options?.cancelable).map(({ id }) => id);
    expect(cancelable).toEqual(SHEET_FUNCTIONS.filter((it) => 'start' in it).map(({ id }) => id));
    expect(cancelable).toContain('WOUNDS_SIMULATE');
  });
});

describe.each(SHEET_FUNCTIONS)('$id, as built', ({ id, examples }) => {
  test.each(examples)('$says', async ({ args, gives }) => {
    const rolled = (cell: unknown) => (String(cell).startsWith('any ') ? expect.any(Number) : cell);
    const close = gives.map((row) =>
      row.map((cell) => (typeof cell === 'number' ? expect.closeTo(cell, 3) : rolled(cell))),
    );
    expect(await call(id, ...args)).toEqual(close);
  });
});

test('one error cell in a log is one problem, and the other rows still count', async () => {
  const log = [
    ['Target', 'Amount'],
    ['Ash', new CellError('#DIV/0!')],
    ['Ash', 5],
  ];
  const [, ash] = await call('WOUNDS_TRACK', SAMPLES.wv.roster, log);

  expect(ash?.slice(0, 3)).toEqual(['Ash', 27, 32]);
  expect(ash?.at(-1)).toMatch(/^Row 2: Amount is the error #DIV\/0!/);
});

test('a long function refuses as a quick one does', async () => {
  await expect(call('WOUNDS_SIMULATE', SAMPLES.wv.roster, 'many')).rejects.toMatchObject({
    code: '#VALUE!',
    message: expect.stringContaining('fights is "many"'),
  });
});

test.each([true, false])(
  'a long simulation lets other work in, and stops when cancelled (bare runtime: %s)',
  async (isolated) => {
    const bundle = loadBundle({ isolated });
    const { parameters = [] } = metadata.functions.find(({ id }) => id === 'WOUNDS_SIMULATE') ?? {};
    const args: Record<string, unknown> = {
      roster: SAMPLES.wv.roster,
      fights: [[1_000_000]],
      encounter: [['Marsh ambush']],
    };
    const invocation: { onCanceled?: () => void } = {};
    const answer = bundle.functions.get('WOUNDS_SIMULATE')?.(
      ...parameters.map(({ name }) => args[name] ?? null),
      invocation,
    );
    setTimeout(() => invocation.onCanceled?.());

    await expect(answer).rejects.toMatchObject({ code: '#N/A' });
  },
);
