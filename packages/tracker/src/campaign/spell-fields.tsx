import { listSpells, spellAction } from '@woundbook/engine';
import { FieldProblem, TextField } from '@woundbook/ui';
import { useState } from 'preact/hooks';
import { Button } from '../controls.tsx';
import { refusalInForm } from '../wording.ts';

const FIGURES = {
  casterLevel: 'Caster level',
  dc: 'Save DC',
  touch: 'Touch bonus',
  uses: 'Uses a day',
  energy: 'Energy',
} as const;

/** Writes a spell as an action, for a creature's `Actions`. */
export function SpellFields({ onAction }: { onAction: (action: string) => void }) {
  const [name, setName] = useState('');
  const [figures, setFigures] = useState<Partial<Record<keyof typeof FIGURES, string>>>({});
  const [problem, setProblem] = useState<string>();

  const tried = spellAction({ name, casterLevel: 1, dc: 10, touch: 0 });
  const asksEnergy = !tried.ok && tried.error.field === 'energy';
  const keys = (Object.keys(FIGURES) as (keyof typeof FIGURES)[]).filter((key) => key !== 'energy' || asksEnergy);

  function add() {
    const action = spellAction({ name, casterLevel: '', ...figures, ...(!asksEnergy && { energy: '' }) });
    if (!action.ok) return setProblem(refusalInForm(action.error, { name: 'Spell', ...FIGURES }));
    setProblem(undefined);
    onAction(action.value);
    setName('');
    setFigures({ ...figures, dc: '', uses: '', energy: '' });
  }

  return (
    <fieldset
      class="wb-fields spell"
      data-span="all"
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        add();
      }}
    >
      <legend>Add a spell to Actions</legend>
      <TextField label="Spell" span="all" suggestions={listSpells()} value={name} onValue={setName} />
      {keys.map((key) => (
        <TextField
          label={FIGURES[key]}
          value={figures[key] ?? ''}
          onValue={(text) => setFigures({ ...figures, [key]: text })}
        />
      ))}
      <Button onPress={add}>Add spell</Button>
      <div role="alert" data-span="all">
        <FieldProblem text={problem} />
      </div>
    </fieldset>
  );
}
