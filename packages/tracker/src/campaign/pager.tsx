import { useRef, useState } from 'preact/hooks';
import { Button } from '../controls.tsx';

/** One page of a list of any length, and the buttons that turn it. It starts again when `subject` changes. */
export function usePage<Item>(items: readonly Item[], size: number, subject = '', [back, on] = ['Previous', 'Next']) {
  const [turned, setTurned] = useState({ subject, page: 0 });
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const page = turned.subject === subject ? Math.min(turned.page, last) : 0;
  const shown = items.slice(page * size, (page + 1) * size);
  const buttons = useRef<HTMLDivElement>(null);
  function turn(page: number) {
    setTurned({ subject, page });
    buttons.current?.parentElement?.scrollIntoView();
  }
  const count = (number: number) => number.toLocaleString('en-US');
  const pager = last > 0 && (
    <div class="row pager" ref={buttons}>
      <Button off={page === 0} onPress={() => turn(page - 1)}>
        {back}
      </Button>
      <p class="aside grow" role="status">
        {count(page * size + 1)}–{count(page * size + shown.length)} of {count(items.length)}
      </p>
      <Button off={page === last} onPress={() => turn(page + 1)}>
        {on}
      </Button>
    </div>
  );
  return { shown, pager };
}
