/** Every field of a calculator, exactly as typed. A missing key is a blank. */
export type Form = Readonly<Record<string, string>>;

export interface FormShape {
  /** The example that the calculator opens on. An address holds only what differs from it. */
  readonly example: Form;
  /** Fields that come and go, such as the rows of a list. */
  readonly more?: RegExp;
  /** Fields that go back to the example's value when one of the fields that they are about changes. */
  readonly about?: Readonly<Record<string, readonly string[]>>;
  /** Fields that stay on this device: an address neither holds them nor sets them. */
  readonly local?: Form;
  /** Whether any other field goes into the address. All do, if this is not given. */
  readonly shares?: (key: string, form: Form) => boolean;
}

export interface Opened {
  readonly form: Form;
  /** What the address held that no field can show. */
  readonly notices: readonly string[];
}

/** Chat programs cut an address far shorter than browsers do; past this, even a browser's history suffers. */
const LONGEST_ADDRESS = 60_000;

/** Reads a query or a fragment, without its `?` or `#`. A bad value is kept, for its field to complain of. */
export function readAddress({ example, more, local = {} }: FormShape, address: string): Opened {
  const given = new Map<string, string>();
  const notices: string[] = [];
  for (const [key, value] of new URLSearchParams(address)) {
    const earlier = given.get(key);
    if (Object.hasOwn(local, key) || (!Object.hasOwn(example, key) && !more?.test(key)))
      notices.push(`The address sets "${key}" to "${value}", but this calculator has no such field.`);
    else if (earlier !== undefined && earlier !== value)
      notices.push(`The address sets "${key}" twice: "${earlier}" is used, and "${value}" is not.`);
    else given.set(key, value);
  }
  return { form: { ...example, ...Object.fromEntries(given) }, notices };
}

export function changed({ example, about = {} }: FormShape, form: Form, changes: Form): Form {
  const differs = (key: string) => key in changes && changes[key] !== form[key];
  const outlived = Object.keys(about).filter((key) => about[key]?.some(differs));
  return { ...form, ...Object.fromEntries(outlived.map((key) => [key, example[key] ?? ''])), ...changes };
}

/** The fields that an address is to hold. */
export function shared({ local = {}, shares = () => true }: FormShape, form: Form): Form {
  return Object.fromEntries(Object.entries(form).filter(([key]) => !(key in local) && shares(key, form)));
}

/** The fragment that opens this form, or `undefined` if it would be too long. */
export function writeAddress(example: Form, form: Form): string | undefined {
  const given = Object.entries(form).filter(([key, value]) => value !== (example[key] ?? ''));
  if (given.some(([, value]) => value.length > LONGEST_ADDRESS)) return undefined;
  const address = new URLSearchParams(given).toString();
  return address.length > LONGEST_ADDRESS ? undefined : address;
}
