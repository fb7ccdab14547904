import type { CreatureStatus, PoolValues, RosterEntry } from '@woundbook/engine';
import { ROSTER_HEADERS } from '@woundbook/engine/sheet';
import { counted, FieldProblem, Pools } from '@woundbook/ui';
import { RULE_SETS } from '@woundbook/workbook';
import { href } from '../../links.ts';
import { SHORT_NAMES } from '../../rules/names.ts';
import { ATTACK } from '../attack/fields.ts';
import { writeAddress } from '../form/address.ts';
import { creatureFields } from '../form/creature.ts';
import { Text } from '../form/Fields.tsx';
import { DEFAULT_RULES } from '../form/rules.ts';
import { useFields } from '../form/use-form.ts';
import { Download } from '../frame/Download.tsx';
import { Figures, Section, Tiles, type Tile } from '../frame/Figures.tsx';
import { Notes, Steps } from '../frame/Steps.tsx';
import type { Converted } from './answer.ts';

/** Pools need no AC, but an attack does. */
const UNARMORED = 10;

/** Any fewer can be found by eye. */
const WORTH_SEARCHING = 10;

function tilesOf(status: CreatureStatus, { picked }: Converted): Tile[] {
  const pools = status.pools.map(({ key, header, max }) => ({ label: header, figure: max, color: `var(--wb-${key})` }));
  if (status.threshold === undefined) return pools;
  return [
    ...pools,
    { label: 'To wound', figure: picked.toWound ?? 0, note: 'damage' },
    { label: 'To kill', figure: picked.toKill ?? 0, note: 'damage' },
  ];
}

const ABILITIES = ['cr', 'fort', 'ref', 'will', 'attack', 'traits', 'actions', 'leftOut'] as const;

/** What a fight will run of it, and what it will not. */
function Abilities({ entry }: { readonly entry: RosterEntry }) {
  const given = ABILITIES.filter((key) => entry[key] !== undefined);
  if (given.length === 0) return null;
  return (
    <dl class="calc-abilities">
      {given.map((key) => (
        <div key={key} data-ability={key}>
          <dt>{ROSTER_HEADERS[key][0]}</dt> <dd>{entry[key]}</dd>
        </div>
      ))}
    </dl>
  );
}

function Bestiary({ value }: { readonly value: Converted }) {
  const { count, failed, partial, found, listed, picked, csv } = value;
  const { form, set } = useFields();
  const pools = RULE_SETS[value.rules].pools.filter(({ key }) => key !== 'hp');
  const rows = listed.map(({ place, entry, problems, unread, ...figures }) => [
    <>
      <button
        type="button"
        class="calc-pick"
        aria-pressed={place === picked.place}
        onClick={() => set({ pick: String(place) })}
      >
        {entry.name || `Creature ${place}`}
      </button>
      <FieldProblem text={[...problems, ...unread].join(' ')} />
    </>,
    ...[figures.maxHp, ...pools.map(({ max }) => (figures as PoolValues)[max])].map(
      (figure) => problems.length === 0 && figure,
    ),
  ]);
  return (
    <Section title={counted(count, 'creature')}>
      {failed > 0 && <p class="wb-error">{failed} could not be converted. The list starts there.</p>}
      {partial > 0 && (
        <p class="wb-error">{partial} had something that could not be read, as it says under the name.</p>
      )}
      {(count > WORTH_SEARCHING || form.find) && <Text name="find" label="Find by name" />}
      <Figures title="The creatures" header={['Name', 'HP', ...pools.map(({ name }) => name)]} rows={rows} />
      <div class="wb-actions">
        <Download csv={() => csv} />
        {listed.length < count && (
          <span class="wb-hint">
            {listed.length} of {found.toLocaleString('en-US')} shown. The file has all {count.toLocaleString('en-US')}.
          </span>
        )}
      </div>
    </Section>
  );
}

export function CreatureResult({ value }: { readonly value: Converted }) {
  const { form, set } = useFields();
  const { count, picked, status, steps, csv } = value;
  const fields = creatureFields('creature', picked.entry);
  const target = creatureFields('creature', { ...picked.entry, ac: picked.entry.ac ?? UNARMORED });
  const rules = Object.fromEntries(Object.keys(DEFAULT_RULES).map((key) => [key, form[key] ?? '']));
  return (
    <>
      {count > 1 && <Bestiary value={value} />}
      <Section title={status ? `Under ${SHORT_NAMES[value.rules]}` : picked.entry.name || `Creature ${picked.place}`}>
        {picked.problems.length > 0 && <p class="wb-error">{picked.problems.join(' ')}</p>}
        {status && <Pools status={status} />}
        {status && status.pools.length > 1 && <Tiles tiles={tilesOf(status, value)} />}
        {status && <Abilities entry={picked.entry} />}
        {status && <Steps steps={steps} />}
        <Notes notes={picked.notes} />
        <div class="wb-actions">
          {count === 1 && <Download csv={() => csv} />}
          {form.mode !== 'build' && (
            <button type="button" class="wb-button" onClick={() => set({ ...fields, mode: 'build' })}>
              Edit it
            </button>
          )}
          {status && (
            <a
              class="wb-button"
              href={href(`calculators/attack/#${writeAddress(ATTACK.example, { ...rules, ...target }) ?? ''}`)}
            >
              Attack it{picked.entry.ac === undefined && `, at AC ${UNARMORED}`}
            </a>
          )}
        </div>
      </Section>
    </>
  );
}
