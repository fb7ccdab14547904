import { createContext } from 'preact';
import { useCallback, useContext, useEffect, useState } from 'preact/hooks';
import { changed, readAddress, shared, writeAddress, type Form, type FormShape, type Opened } from './address.ts';
import type { Problems } from './reading.ts';

export interface FormState extends Opened {
  readonly shape: FormShape;
  /** False until the page's script has read the address. */
  readonly ready: boolean;
  readonly set: (changes: Form) => void;
}

/** Safari refuses more than about ten changes of address a second. */
const ADDRESS_PAUSE = 150;

export function pageAddress(fragment: string): string {
  return `${location.origin}${location.pathname}${fragment && `#${fragment}`}`;
}

/** A calculator's fields, kept in the fragment of its address, which no server sees. */
export function useForm(shape: FormShape): FormState {
  const [state, setState] = useState({ form: shape.example, notices: [] as readonly string[], ready: false });

  useEffect(() => {
    // A fragment such as the skip link's is a place on the page, and leaves the fields as they are.
    const holdsFields = () => location.hash.includes('=');
    const open = (address: string) => {
      const { form, notices } = readAddress(shape, address);
      setState({ form: { ...form, ...(history.state as Form | null) }, notices, ready: true });
    };
    const follow = () =>
      holdsFields() || location.hash === '' ? open(location.hash.slice(1)) : setState((now) => ({ ...now }));
    open((holdsFields() ? location.hash : location.search).slice(1));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [shape]);

  useEffect(() => {
    if (!state.ready) return undefined;
    const write = () => {
      const fragment = writeAddress(shape.example, shared(shape, state.form));
      // What is out of view, or too long for an address, still has to outlast a reload.
      history.replaceState(shared({ ...shape, shares: undefined }, state.form), '', pageAddress(fragment ?? ''));
    };
    const timer = setTimeout(write, ADDRESS_PAUSE);
    return () => clearTimeout(timer);
  }, [shape, state]);

  const set = useCallback(
    (changes: Form) => setState((now) => ({ ...now, form: changed(shape, now.form, changes) })),
    [shape],
  );
  return { ...state, shape, set };
}

export interface Fields {
  readonly form: Form;
  readonly problems: Problems;
  readonly set: (changes: Form) => void;
}

export const FieldsContext = createContext<Fields>({ form: {}, problems: {}, set: () => {} });

export function useFields(): Fields {
  return useContext(FieldsContext);
}

/** A seed goes into the address, so that whoever opens it sees the same rolls. */
export function freshSeed(): string {
  return String(2 + Math.floor(Math.random() * 999_998));
}
