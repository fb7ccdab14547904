import { useState } from 'preact/hooks';

/** How long a window that can print takes to say that it is about to. */
const PRINT_WAIT = 1000;

const SAID = {
  unprinted: 'This window cannot print. Copy the report, and paste it where you can.',
  copied: 'Copied.',
  uncopied: 'That was not allowed either. Select the report and copy it by hand.',
};

/** Some windows, such as a task pane on a Mac, take a call to print and do nothing. */
export function PrintButton() {
  const [outcome, setOutcome] = useState<keyof typeof SAID>();

  function tryPrinting() {
    const timer = setTimeout(() => setOutcome('unprinted'), PRINT_WAIT);
    addEventListener('beforeprint', () => clearTimeout(timer), { once: true });
    print();
  }

  function copy(button: HTMLElement) {
    const parts = button.closest('.adv')!.querySelectorAll<HTMLElement>(':scope > :not(.adv-head)');
    navigator.clipboard.writeText(Array.from(parts, (part) => part.innerText).join('\n\n')).then(
      () => setOutcome('copied'),
      () => setOutcome('uncopied'),
    );
  }

  return (
    <>
      <button
        type="button"
        class="wb-button"
        onClick={(event) => (outcome ? copy(event.currentTarget) : tryPrinting())}
      >
        {outcome ? 'Copy the report' : 'Print'}
      </button>
      {outcome && <p role="alert">{SAID[outcome]}</p>}
    </>
  );
}
