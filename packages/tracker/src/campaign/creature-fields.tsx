import type { Problem } from '@woundbook/engine';
import { ROSTER_COLUMNS, ROSTER_GROUPS, type RosterKey } from '@woundbook/engine/sheet';
import { Pools } from '@woundbook/ui';
import { Fragment, type ComponentChildren } from 'preact';
import { Remarks } from '../controls.tsx';
import { isReadable } from '../creatures.ts';
import { CellField, type useRowForm } from './cell-field.tsx';
import type { Field } from './draft.ts';
import type { tryRow } from './roster-change.ts';
import { SpellFields } from './spell-fields.tsx';

/** Enough for its pools. Everything else is folded away. */
const NEEDED: readonly string[] = ['name', 'hitDice', 'hp', 'con'] satisfies RosterKey[];
const OWN = 'Your own columns';

const groupOf = ({ key }: Field) => (key ? ROSTER_COLUMNS[key as RosterKey].group : OWN);

interface Props {
  readonly fields: readonly Field[];
  readonly form: ReturnType<typeof useRowForm>;
  readonly tried: ReturnType<typeof tryRow>;
  /** The remarks that it is time to show. */
  readonly remarks: readonly Problem[];
  /** Goes under the fields that are needed. */
  readonly children?: ComponentChildren;
}

export function CreatureFields({ fields, form, tried, remarks, children }: Props) {
  const [creature] = tried.creatures;
  const isFor = ({ key }: Field) => remarks.some(({ column }) => key && column === key);
  const addAction = ({ at }: Field, action: string) =>
    form.type(at, [form.text(at).replace(/[;\s]+$/, ''), action].filter(Boolean).join('; '));
  const draw = (field: Field) => (
    <Fragment key={field.at}>
      <CellField
        field={field}
        form={form}
        remarks={remarks}
        sampled={NEEDED.includes(field.key ?? '') || field.column?.kind === 'text'}
      />
      {field.key === 'actions' && <SpellFields onAction={(action) => addAction(field, action)} />}
    </Fragment>
  );
  const unplaced = remarks.filter(({ column }) => !fields.some(({ key }) => key && key === column));
  return (
    <>
      <div class="wb-fields">{NEEDED.flatMap((key) => fields.filter((it) => it.key === key)).map(draw)}</div>
      {children}
      <div class="stack outcome" role="status">
        {creature && isReadable(creature) && <Pools status={{ ...creature, conditions: [] }} />}
        <Remarks kind="problem" texts={unplaced.map(({ message }) => message)} />
        <Remarks kind="aside" texts={creature?.notes ?? []} />
      </div>
      <div class="folds">
        {[...ROSTER_GROUPS, OWN].map((group) => {
          const inGroup = fields.filter((it) => groupOf(it) === group && !NEEDED.includes(it.key ?? ''));
          const filled = inGroup.filter(({ at }) => form.text(at));
          if (inGroup.length === 0) return null;
          return (
            // It opens for a remark, and stays open once that is mended.
            <details key={group} ref={(fold) => (inGroup.some(isFor) ? fold?.setAttribute('open', '') : undefined)}>
              <summary>
                <b>{group}</b>{' '}
                <small>{(filled.length > 0 ? filled : inGroup).map(({ label }) => label).join(', ')}</small>
              </summary>
              <div class="wb-fields">{inGroup.map(draw)}</div>
            </details>
          );
        })}
      </div>
    </>
  );
}
