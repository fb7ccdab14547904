import { useLayoutEffect, useState } from 'preact/hooks';
import { Button, Dialog } from '../controls.tsx';

const KEYS = [
  ['↓ ↑', 'Move between creatures'],
  ['Space', 'Pick one, or several'],
  ['0 to 9', 'Start typing the amount'],
  ['Enter', 'Log it'],
  ['Esc', 'Pick nobody, and clear the form'],
  ['N', 'Next turn, or start the fight'],
  ['P', 'Previous turn'],
  ['I', 'It acts, or rolls to become stable'],
  ['Y', "Accept a player's proposal"],
  ['H', 'Hit'],
  ['C', 'Heal'],
  ['A', 'Attack, or use an action'],
  ['S', 'Area, with saves'],
  ['E', 'Effect'],
  ['O', 'Other'],
  ['U', 'Undo (also Ctrl+Z)'],
  ['Shift+U', 'Redo (also Ctrl+Y)'],
  ['?', 'This list'],
];

/** An amount never starts with one of these letters, so the keys also work in a form's first field while it is empty. */
function isTyping(target: EventTarget | null): boolean {
  if (!(target instanceof HTMLElement) || !target.matches('input:not([type=radio], [type=checkbox]), textarea, select'))
    return false;
  return !(target instanceof HTMLInputElement && target.value === '' && target.closest('[data-takes-keys]'));
}

/** A key presses the button in view that names it in `aria-keyshortcuts`. */
function press(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, shiftKey, target } = event;
  if (isTyping(target) || altKey || key?.length !== 1 || document.querySelector('dialog[open]')) return;
  const chord = [ctrlKey && 'Control', metaKey && 'Meta', shiftKey && key !== '?' && 'Shift', key.toUpperCase()];
  const name = chord.filter(Boolean).join('+');
  const button = [...document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')].find(
    (it) => it.getAttribute('aria-keyshortcuts')?.split(' ').includes(name) && !it.closest('[hidden]'),
  );
  if (!button) return;
  event.preventDefault();
  button.click();
}

export function Keys() {
  const [listed, setListed] = useState(false);
  useLayoutEffect(() => {
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
  return (
    <>
      <Button class="quiet keys" keys="?" onPress={() => setListed(true)}>
        Keys
      </Button>
      {listed && (
        <Dialog title="Keys" onClose={() => setListed(false)}>
          <dl class="key-list" tabIndex={0}>
            {KEYS.map(([key, does]) => (
              <>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{does}</dd>
              </>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
