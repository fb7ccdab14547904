import type { CreatureStatus } from '@woundbook/engine';
import { SelectField, TextField } from '@woundbook/ui';
import { Button, keepFocus } from '../controls.tsx';
import { partySide } from '../creatures.ts';
import { rollNow } from '../rolling.ts';

/** A saving throw, and how each target did: `saved`, or its natural d20. Anyone else failed. */
export interface Saves {
  /** Blank for no save. */
  readonly kind: string;
  readonly dc: string;
  readonly rolls: Readonly<Record<string, string | number>>;
}

/** What the save adds to a row's Details, and the row's Roll. */
export function saveCells({ kind, dc, rolls }: Saves, targets: readonly string[]) {
  if (!kind) return { save: '', roll: '' };
  const save = dc.trim() ? `${kind} DC ${dc.trim()}` : kind;
  return { save, roll: targets.map((name) => rolls[name] ?? 'failed').join(', ') };
}

interface Props {
  readonly saves: Saves;
  readonly onSaves: (saves: Saves) => void;
}

export function SaveFields({ saves, onSaves }: Props) {
  return (
    <>
      <SelectField
        label="Save"
        value={saves.kind}
        onValue={(kind) => onSaves({ ...saves, kind })}
        choices={[['', 'none'], 'Fort', 'Reflex', 'Will']}
      />
      {saves.kind && (
        <div class="die">
          <TextField label="DC" digits value={saves.dc} onValue={(dc) => onSaves({ ...saves, dc })} />
        </div>
      )}
    </>
  );
}

/** A button for each target, which turns it from failed to saved and back. */
export function SaveResults({
  saves,
  onSaves,
  targets,
  creatures,
}: Props & { targets: readonly string[]; creatures: readonly CreatureStatus[] }) {
  if (!saves.kind || targets.length === 0) return null;
  const { rolls, dc } = saves;
  const side = partySide(creatures);
  const monsters = creatures.filter((it) => it.side !== side && targets.includes(it.name));
  const set = (changes: Saves['rolls']) => onSaves({ ...saves, rolls: { ...rolls, ...changes } });
  return (
    <div class="chips" role="group" aria-label="Saves">
      {targets.map((name) => {
        const result = rolls[name] ?? 'failed';
        return (
          <Button
            key={name}
            class="chip"
            onMouseDown={keepFocus}
            data-result={result}
            onPress={() => set({ [name]: result === 'saved' ? 'failed' : 'saved' })}
          >
            {name}: {typeof result === 'number' ? `rolled ${result}` : result}
          </Button>
        );
      })}
      {monsters.length > 0 && (
        <Button
          class="chip"
          onMouseDown={keepFocus}
          off={!dc.trim()}
          onPress={() => set(Object.fromEntries(monsters.map(({ name }) => [name, rollNow('1d20')])))}
        >
          {dc.trim() ? "Roll the monsters' saves" : "Give the DC to roll the monsters' saves"}
        </Button>
      )}
    </div>
  );
}
