import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** The keys that have no button: the arrows move between creatures, a digit goes to the form, and Escape clears it. */
export function useFightKeys(root: RefObject<HTMLElement>, firstField: RefObject<HTMLInputElement>, clear: () => void) {
  useLayoutEffect(() => {
    function handle(event: KeyboardEvent) {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      const view = root.current;
      if (!view || view.closest('[hidden]') || document.querySelector('dialog[open]') || ctrlKey || metaKey || altKey)
        return;
      const inField = target instanceof Element && target.matches('input, textarea, select');
      if (key === 'Escape') clear();
      else if (/^\d$/.test(key) && !inField) firstField.current?.focus();
      else if ((key === 'ArrowDown' || key === 'ArrowUp') && (!inField || target === firstField.current)) {
        const cards = [...view.querySelectorAll<HTMLElement>('.pick:enabled')];
        const marks = [':focus', '[aria-pressed=true]', '[aria-current=true] *'];
        const from = marks.map((mark) => cards.findIndex((card) => card.matches(mark))).find((at) => at >= 0);
        const down = key === 'ArrowDown';
        cards.at(from === undefined ? (down ? 0 : -1) : (from + (down ? 1 : -1)) % cards.length)?.focus();
        event.preventDefault();
      }
    }
    addEventListener('keydown', handle);
    return () => removeEventListener('keydown', handle);
  }, []);
}
