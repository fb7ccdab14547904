/** Every field of a calculator, exactly as typed. A missing key is a blank. */
export type Form = Readonly<Record<string, string>>;

export interface FormShape {
  /** The example that the calculator opens on. An address holds only what differs from it. */
  readonly example: Form;
  /** Fields that come and go, such as the rows of a list. */
  readonly more?: RegExp;
}

export interface Opened {
  readonly form: Form;
  /** What the address held that no field can show. */
  readonly notices: readonly string[];
}

/** Chat programs cut an address far shorter than browsers do; past this, even a browser's history suffers. */
export const LONGEST_ADDRESS = 60_000;

/** Reads a query or a fragment, without its `?` or `#`. A bad value is kept, for its field to complain of. */
export function readAddress({ example, more }: FormShape, address: string): Opened {
  const given = new Map<string, string>();
  const notices: string[] = [];
  for (const [key, value] of new URLSearchParams(address)) {
    const earlier = given.get(key);
    if (!Object.hasOwn(example, key) && !more?.test(key))
      notices.push(`The address sets "${key}" to "${value}", but this calculator has no such field.`);
    else if (earlier !== undefined && earlier !== value)
      notices.push(`The address sets "${key}" twice: "${earlier}" is used, and "${value}" is not.`);
    else given.set(key, value);
  }
  return { form: { ...example, ...Object.fromEntries(given) }, notices };
}

/** The fragment that opens this form, or `undefined` if it would be too long. */
export function writeAddress(example: Form, form: Form): string | undefined {
  const changed = Object.entries(form).filter(([key, value]) => value !== (example[key] ?? ''));
  if (changed.some(([, value]) => value.length > LONGEST_ADDRESS)) return undefined;
  const address = new URLSearchParams(changed).toString();
  return address.length > LONGEST_ADDRESS ? undefined : address;
}
