/** From the least share of the body upwards. A human's one wound in twenty is a hand; eight are the legs and hips. */
const PICTURES: readonly (readonly [number, string])[] = [
  [1, 'the whole body'],
  [0.75, 'nearly the whole body'],
  [0.5, 'half the body or more'],
  [0.35, 'both legs and the hips'],
  [0.2, 'a leg, or a caved-in chest'],
  [0.125, 'an arm, or a lung cut through'],
  [0.1, 'a forearm, or broken ribs and a nicked lung'],
  [0.075, 'a mangled wrist, or cracked ribs'],
  [0.04, 'a hand or a foot'],
  [0.02, 'a few fingers, or a deep gash'],
  [0, 'a fingertip, or a shallow gash'],
];

export interface WoundPicture {
  /** Of the whole body, from 0 to 1. */
  readonly share: number;
  /** What that would be on a human frame. */
  readonly likeness: string;
  /** `10% of the body: about a forearm, or broken ribs and a nicked lung`. */
  readonly text: string;
}

export function picture(lost: number, maxWounds: number): WoundPicture {
  if (lost <= 0) return { share: 0, likeness: 'unhurt', text: 'unhurt' };
  const share = Math.min(1, lost / maxWounds);
  const likeness = PICTURES.find(([least]) => share >= least)?.[1] ?? '';
  const percent = share < 0.01 ? 'under 1' : Math.floor(share * 100 + 1e-9);
  return { share, likeness, text: `${percent}% of the body: ${share < 0.5 ? 'as much as ' : ''}${likeness}` };
}
