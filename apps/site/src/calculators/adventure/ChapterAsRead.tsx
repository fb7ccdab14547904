import { CheckField } from '@woundbook/ui';
import { useFields } from '../form/use-form.ts';
import { Notes } from '../frame/Steps.tsx';
import type { AsRead } from './answer.ts';

/** Each encounter as it was understood, with a box for each foe. */
export function ChapterAsRead({ foes, passedOver }: AsRead) {
  const { set } = useFields();
  function choose(name: string, fights: boolean) {
    const without = foes.filter((it) => (it.entry.name === name ? !fights : it.leftOut));
    set({ without: without.map(({ entry }) => entry.name).join('\n') });
  }
  if (foes.length === 0) return null;
  return (
    <fieldset class="wb-panel calc-group">
      <legend>Who fights where</legend>
      {[...new Set(foes.map(({ encounter }) => encounter))].map((encounter) => {
        const own = foes.filter((it) => it.encounter === encounter);
        const faulty = own.find(({ problem }) => problem);
        return (
          <div key={encounter} role="group" aria-label={encounter} class="wb-actions">
            <b>{encounter}</b>
            {own.map(({ entry: { name, count }, leftOut }) => (
              <CheckField key={name} checked={!leftOut} onChecked={(checked) => choose(name, checked)}>
                {count ? `${count} × ${name}` : name}
              </CheckField>
            ))}
            {faulty && <span class="wb-error">Not fought. {faulty.problem} Mend it, or leave it out.</span>}
          </div>
        );
      })}
      <Notes notes={passedOver.map((it) => `Passed over: ${it}`)} />
    </fieldset>
  );
}
