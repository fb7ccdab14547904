import { listEffects } from '@woundbook/engine';
import { SelectField, TextField } from '@woundbook/ui';
import { Chip, Form } from '../controls.tsx';
import { typed } from '../entries.ts';
import type { Session } from '../session/session.ts';
import { someNames } from '../wording.ts';
import { PICK_SOMEONE, rowsOf, useDraft, usePreview, type EntryProps } from './entry.ts';
import { Preview } from './preview.tsx';
import { SaveFields, saveOf, SaveResults, type Saves } from './saves.tsx';

const BLANK = { text: '', time: '', chosen: '', energy: 'fire', saves: { kind: '', dc: '', rolls: {} } as Saves };
const COMMONEST = ['bless', 'haste', 'prone', 'shaken', 'grappled', 'rage'];
const MOST_OFFERED = 6;
const ENERGIES = ['acid', 'cold', 'electricity', 'fire', 'sonic'];

/** The caster level that was last given in each creature's turn, or with `''` out of any. */
const levels = new WeakMap<Session, Map<string, string>>();

/** `has 7` is some letters of a name and a time. After a colon, numbers belong to the changes. */
function split(text: string): [name: string, time: string] {
  const [, name = text, time = ''] = /^([^:\d]*?)\s+(?:for )?(\d+(?: ?[a-z]+)?)\s*$/i.exec(text) ?? [];
  return [name.trim(), time];
}

/** The known names that start with some letters, the shortest first, and then those with a later word that does. */
function matching(letters: string): string[] {
  const wanted = letters.toLowerCase();
  const names = listEffects()
    .map(({ name }): string => name)
    .sort((a, b) => a.length - b.length);
  return [...names.filter((name) => name.startsWith(wanted)), ...names.filter((name) => name.includes(` ${wanted}`))];
}

export function EffectForm({ targets, firstField, onEntered, ...view }: EntryProps) {
  const caster = view.campaign.fight?.current[0] ?? '';
  const given = levels.get(view.session) ?? new Map<string, string>();
  const [{ text, time, chosen, level, energy, saves }, edit] = useDraft({ ...BLANK, level: given.get(caster) ?? '' });
  const [letters, typedTime] = split(text);
  const known = letters ? matching(letters).slice(0, MOST_OFFERED) : COMMONEST;
  const offered = letters && known.length > 0 ? [...new Set([...known, letters.toLowerCase()])] : known;
  const name = offered.includes(chosen) ? chosen : letters && (known[0] ?? letters);
  const { takesLevel, takesEnergy } = listEffects().find((it) => it.name === name) ?? {};
  const terms = [takesEnergy && energy, takesLevel && level.trim() && `CL ${level.trim()}`].filter(Boolean);
  const entry = {
    targets,
    event: 'effect',
    amount: typed(time || typedTime),
    details: terms.length > 0 ? `${name} (${terms.join(', ')})` : name,
    save: saveOf(saves, targets),
  } as const;
  const result = usePreview(view, name && targets.length > 0 ? entry : undefined);
  const problem = time.trim() && typedTime ? 'The time is given twice. Leave one out.' : undefined;

  function submit() {
    if (!result?.ok || problem) return;
    void view.session.log(rowsOf(entry), `${name} on ${someNames(targets)}`);
    if (takesLevel) levels.set(view.session, given.set(caster, level));
    onEntered();
  }

  return (
    <Form onSubmit={submit}>
      <div class="row">
        <TextField label="Effect" placeholder="haste 7" value={text} onValue={edit('text')} inputRef={firstField} />
        <TextField
          label="Lasts"
          placeholder={typedTime || (takesLevel && level.trim() ? 'by its level' : 'until ended')}
          value={time}
          onValue={edit('time')}
        />
        <button class="primary" aria-disabled={!result?.ok || !!problem}>
          Log
        </button>
      </div>
      <div class="chips strip" role="group" aria-label="Known effects">
        {offered.map((it) => (
          <Chip on={it === name} onToggle={() => edit('chosen')(it)}>
            {known.includes(it) ? it : `“${it}”`}
          </Chip>
        ))}
      </div>
      <Preview
        {...view}
        result={result}
        problem={problem}
        labels={{ amount: 'Lasts', details: 'Effect' }}
        prompt={
          targets.length === 0
            ? PICK_SOMEONE
            : !name && 'Type a few letters and the rounds, or your own: "ward: DR 5/-".'
        }
      />
      <div class="row">
        {takesLevel && <TextField label="Caster level" digits value={level} onValue={edit('level')} />}
        {takesEnergy && <SelectField label="Energy" value={energy} onValue={edit('energy')} choices={ENERGIES} />}
        <SaveFields saves={saves} onSaves={edit('saves')} />
      </div>
      <SaveResults saves={saves} onSaves={edit('saves')} targets={targets} {...view} />
    </Form>
  );
}
