import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formulaHref, functionHref } from '../../links.ts';
import { shared, writeAddress } from '../form/address.ts';
import type { Formula } from '../form/formula.ts';
import { pageAddress, type FormState } from '../form/use-form.ts';
import { Section } from './Figures.tsx';

interface ShareProps {
  readonly formula: Formula;
  readonly state: FormState;
  readonly children: ComponentChildren;
}

export function Share({ formula: { id, text }, state, children }: ShareProps) {
  const { form, shape } = state;
  const [said, setSaid] = useState('');
  useEffect(() => setSaid(''), [form]);

  async function copy(what: string, content: string | undefined) {
    if (content === undefined) return setSaid('This is too much to keep in a link. Share the text itself instead.');
    try {
      await navigator.clipboard.writeText(content);
      return setSaid(`${what} copied.`);
    } catch {
      return setSaid(`The browser would not copy it. Select the ${what.toLowerCase()} and copy it by hand.`);
    }
  }

  function copyAddress() {
    const fragment = writeAddress(shape.example, shared(shape, form));
    void copy('Link', fragment === undefined ? undefined : pageAddress(fragment));
  }

  const help = <a href={functionHref(id)}>{id}</a>;
  return (
    <Section title="Take it with you">
      {children}
      {text && (
        <div class="calc-formula" role="region" aria-label="Excel formula" tabIndex={0}>
          <code>{text}</code>
        </div>
      )}
      <div class="wb-actions">
        <button type="button" class="wb-button primary" disabled={!text} onClick={() => void copy('Formula', text)}>
          Copy as Excel formula
        </button>
        <button type="button" class="wb-button" onClick={copyAddress}>
          Copy link
        </button>
        {text && (
          <a class="wb-button" href={formulaHref(text)}>
            Try in the playground
          </a>
        )}
      </div>
      <p class="wb-hint">
        <b role="status">{said}</b>{' '}
        {text ? (
          <>{help} needs the add-in. The commas and semicolons are those of an English-language Excel.</>
        ) : (
          <>This is more than Excel allows in one formula. Put it in cells, and give their range to {help}.</>
        )}
      </p>
    </Section>
  );
}
