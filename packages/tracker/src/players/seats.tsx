import { CheckField, SelectField } from '@woundbook/ui';
import { Button } from '../controls.tsx';
import { phonesAt } from './lines.ts';
import { describe } from './messages.ts';
import type { Table } from './table.ts';

/** Those who ask to sit down. */
export function Knocks({ table }: { table: Table }) {
  const seats = phonesAt(table);
  return (
    <>
      {seats.map((seat) => {
        const join = seat.waiting[0]?.body;
        if (join?.kind !== 'join') return null;
        const holder = join.character && seats.find(({ place }) => place?.character === join.character)?.place;
        return (
          <div class="notice row" key={seat.id} role="status">
            <p class="grow">
              <b>{join.player}</b> {describe(join)}. {holder && `${holder.player} has that character already.`}
            </p>
            <Button class="primary" aria-label={`Admit ${join.player}`} onPress={() => table.accept(seat)}>
              Admit
            </Button>
            <Button aria-label={`Decline ${join.player}`} onPress={() => table.decline(seat)}>
              Decline
            </Button>
          </div>
        );
      })}
    </>
  );
}

/** Those who have been admitted. */
export function Seated({ table }: { table: Table }) {
  return (
    <>
      {phonesAt(table).map((seat) => {
        const { place } = seat;
        if (!place) return null;
        return (
          <div class="panel stack" key={seat.id} role="group" aria-label={`Seat of ${place.player}`}>
            <div class="row">
              <SelectField
                label={`${place.player} ${seat.send ? 'plays' : '(not connected) plays'}`}
                value={place.character}
                onValue={(character) => table.setPlace(seat, { ...place, character })}
                choices={[['', 'nobody, and watches'], ...table.characters]}
              />
              <Button onPress={() => table.setPlace(seat, undefined)}>End the seat</Button>
            </div>
            {place.character && (
              <CheckField checked={place.trusted} onChecked={(trusted) => table.setPlace(seat, { ...place, trusted })}>
                Checks and initiative go straight in
              </CheckField>
            )}
          </div>
        );
      })}
    </>
  );
}
