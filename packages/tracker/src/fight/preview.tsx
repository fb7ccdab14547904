import type { CreatureStatus } from '@woundbook/engine';
import { POOL_HEADERS } from '@woundbook/engine/sheet';
import type { ComponentChildren } from 'preact';
import { Citations, Remarks, type ViewProps } from '../controls.tsx';
import { refusalInForm, remarkInForm, type Labels } from '../wording.ts';
import type { Previewed } from './entry.ts';

const SHIFTING = ['vigor', 'hp', 'temp', 'wounds', 'tempWounds', 'armorHp', 'blockHp', 'nonlethal'] as const;
const MOST_SHOWN = 8;

/** `Ash: Vigor 14 → 0, Wounds 21 → 18` for each creature that an entry would change. */
export function Shifts({ before, after }: { before: readonly CreatureStatus[]; after: readonly CreatureStatus[] }) {
  const shifts = before.flatMap((was, at) => {
    const pools = SHIFTING.filter((pool) => was[pool] !== after[at]?.[pool]);
    const moves = pools.map((pool) => `${POOL_HEADERS[pool]} ${was[pool]} → ${after[at]?.[pool]}`);
    return moves.length > 0 ? [`${was.name}: ${moves.join(', ')}`] : [];
  });
  return (
    <>
      {shifts.slice(0, MOST_SHOWN).map((shift) => (
        <p class="shift">{shift}</p>
      ))}
      {shifts.length > MOST_SHOWN && <p class="shift">And {shifts.length - MOST_SHOWN} more.</p>}
    </>
  );
}

export function PreviewBox({ label = 'Preview', children }: { label?: string; children: ComponentChildren }) {
  return (
    <div class="preview" role="status" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

interface Props extends ViewProps {
  readonly result: Previewed | undefined;
  /** What the form still lacks. It is shown in place of the result. */
  readonly prompt?: string | false | undefined;
  readonly problem?: string | undefined;
  readonly labels?: Labels;
}

/** What an entry would do, and why. */
export function Preview({ session, result, prompt, problem, labels }: Props) {
  if (problem || prompt || !result?.ok) {
    const refusal = problem ?? (!prompt && result?.ok === false && refusalInForm(result.error, labels));
    return <PreviewBox>{refusal ? <p class="problem">{refusal}</p> : <p class="aside">{prompt}</p>}</PreviewBox>;
  }
  const { creatures, lines } = result.value;
  const remarks = lines.flatMap((line) => line.remarks);
  const texts = (kind: string) =>
    remarks
      .filter((it) => it.kind === kind)
      .slice(0, MOST_SHOWN)
      .map(remarkInForm);
  return (
    <PreviewBox>
      <Remarks kind="problem" texts={texts('problem')} />
      <Shifts before={result.before} after={creatures} />
      {lines.slice(0, MOST_SHOWN).map(({ text }) => (
        <p>{text}</p>
      ))}
      <Remarks kind="aside" texts={texts('reminder')} />
      <Citations session={session} lines={lines} />
    </PreviewBox>
  );
}
