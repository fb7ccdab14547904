import { SelectField, TextField } from '@woundbook/ui';
import { Button, keepFocus, type ViewProps } from '../controls.tsx';
import { AskPlayers } from '../players/ask.tsx';
import { rollNow } from '../rolling.ts';

/** A saving throw, and how each target did: `saved`, or its natural d20. Anyone else failed. */
export interface Saves {
  /** Blank for no save. */
  readonly kind: string;
  readonly dc: string;
  readonly rolls: Readonly<Record<string, string | number>>;
}

/** The save as an entry takes it, if there is one. */
export function saveOf({ kind, dc, rolls }: Saves, targets: readonly string[], result?: 'half' | 'negates') {
  return kind ? { kind, dc: dc.trim(), result, rolls: targets.map((name) => rolls[name] ?? 'failed') } : undefined;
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
  session,
  campaign: { creatures },
}: Props & ViewProps & { targets: readonly string[] }) {
  if (!saves.kind || targets.length === 0) return null;
  const { rolls, dc } = saves;
  const monsters = creatures.filter((it) => !it.inParty && targets.includes(it.name));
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
      <AskPlayers session={session} names={targets} what={saves.kind} onRoll={(name, roll) => set({ [name]: roll })} />
    </div>
  );
}
