import type { RuleSetId } from '@woundbook/engine';
import { CheckField, TextField } from '@woundbook/ui';
import { summaryOf } from '../campaign/summary.ts';
import { Remarks } from '../controls.tsx';
import { groupBy } from '../creatures.ts';
import { isUnreadable, type Edit, type Found } from './chosen.ts';

interface CardProps {
  readonly found: Found;
  readonly rules: RuleSetId;
  readonly forRoster: boolean;
  /** It is not the only creature, so it may be left out. */
  readonly oneOfSeveral: boolean;
  readonly onEdit: (edit: Edit) => void;
}

export function Card({ found: { creature, edit, encounter }, rules, forRoster, oneOfSeveral, onEdit }: CardProps) {
  const { entry, problems, notes } = creature;
  const { name = entry.name, count = String(entry.count ?? ''), leftOut = false } = edit;
  return (
    <li class="panel stack">
      {forRoster && <Remarks kind="aside" texts={[encounter]} />}
      <div class="name-and-count">
        <TextField label="Name" value={name} onValue={(name) => onEdit({ ...edit, name })} />
        {forRoster && (
          <TextField
            label="Count"
            digits
            placeholder="1"
            value={count}
            onValue={(count) => onEdit({ ...edit, count })}
          />
        )}
      </div>
      <b>{summaryOf(entry, rules, creature)}</b>
      {[entry.attack, entry.actions].map((text) => text && <p>{text}</p>)}
      <Remarks kind="problem" texts={problems} />
      <Remarks kind="aside" texts={[entry.leftOut && `Not run: ${entry.leftOut}`, ...notes]} />
      {oneOfSeveral && (
        <CheckField checked={leftOut} onChecked={(leftOut) => onEdit({ ...edit, leftOut })}>
          Leave out {entry.name}
        </CheckField>
      )}
    </li>
  );
}

const withCount = ({ entry: { count, name } }: Found) => (count ? `${count} × ${name}` : name);

/** A line for each encounter of a chapter, to check against the book at a glance. */
export function Encounters({ found, stopped }: { found: readonly Found[]; stopped: ReadonlySet<string> }) {
  const met = found.filter(({ edit }) => !edit.leftOut);
  return (
    <ul class="plain" aria-label="Encounters">
      {[...groupBy(met, ({ encounter }) => encounter)].map(([encounter, foes]) => (
        <li key={encounter}>
          <b>{encounter || 'Under no heading'}:</b> {foes.map(withCount).join(', ')}
          {stopped.has(encounter) && (
            <p class="problem">
              Not added, unless you mend or leave out{' '}
              {foes.flatMap((it) => (isUnreadable(it) ? it.entry.name : [])).join(' and ')}.
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
