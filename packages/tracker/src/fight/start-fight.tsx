import { CheckField, signed, TextField } from '@woundbook/ui';
import { valueOf } from '@woundbook/workbook';
import { useState } from 'preact/hooks';
import { Dialog, Form, type ViewProps } from '../controls.tsx';
import { groupBy, isInPlay, namesOf, waitingEncounters } from '../creatures.ts';
import { typed } from '../entries.ts';
import { AskPlayers } from '../players/ask.tsx';
import { freshSeed } from '../rolling.ts';

interface Props extends ViewProps {
  /** Blank for a fight among those who are here. */
  readonly encounter: string;
  readonly onClose: () => void;
}

/** Takes the players' own initiative totals, and rolls the rest. */
export function StartFight({ session, campaign: { creatures }, encounter, onClose }: Props) {
  const [texts, setTexts] = useState<Record<string, string>>({});
  const [grouped, setGrouped] = useState(false);
  const joining = waitingEncounters(creatures).find(([name]) => name === encounter)?.[1] ?? [];
  const fighters = [...creatures.filter(isInPlay), ...joining];
  const foes = fighters.filter((it) => !it.inParty);
  const packs = groupBy(foes, (it) => `${it.side}: ${it.kind}`).filter(([, pack]) => pack.length > 1);
  const given = Object.entries(texts).flatMap(([name, text]) => (text.trim() ? [[name, typed(text)] as const] : []));
  const unread = given.filter(([, total]) => typeof total !== 'number').map(([name]) => name);

  function start() {
    if (unread.length > 0) return;
    const totals = Object.fromEntries(given.map(([name, total]) => [name, Number(total)]));
    const groups = grouped ? packs.map(([, pack]) => namesOf(pack)) : [];
    const options = { totals, groups, seed: freshSeed() };
    void session.log(({ open }) => valueOf(open.startEncounter(encounter, options)), 'Initiative', {
      passesTurn: true,
    });
    onClose();
  }

  return (
    <Dialog title={encounter ? `Start ${encounter}` : 'Roll initiative'} onClose={onClose}>
      <Form onSubmit={start}>
        <p class="aside">Type each player's initiative total. Blanks and foes are rolled for you.</p>
        <div class="wb-fields">
          {fighters
            .filter((it) => it.inParty)
            .map(({ name, init }) => (
              <TextField
                key={name}
                label={name}
                placeholder={`d20${signed(init)}`}
                digits
                value={texts[name] ?? ''}
                problem={unread.includes(name) ? 'Type a whole number.' : undefined}
                onValue={(text) => setTexts((now) => ({ ...now, [name]: text }))}
              />
            ))}
        </div>
        <AskPlayers
          session={session}
          names={namesOf(fighters)}
          what="initiative"
          onRoll={(name, total) => setTexts((now) => ({ ...now, [name]: String(total) }))}
        />
        {packs.length > 0 && (
          <CheckField checked={grouped} onChecked={setGrouped}>
            Foes of one kind act together
          </CheckField>
        )}
        <button class="primary" aria-disabled={unread.length > 0}>
          Start the fight
        </button>
      </Form>
    </Dialog>
  );
}
