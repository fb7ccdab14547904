import type { Roll } from '../chance/chance.ts';
import { die } from '../dice/index.ts';
import { counted } from '../input/words.ts';
import { amend, endEffects } from '../rules/effects/effects.ts';
import type { RunningEffect } from '../rules/effects/running.ts';
import type { Hooks } from '../rules/hooks.ts';
import type { LogEvent } from '../rules/log/event.ts';
import type { Fighter } from '../rules/rule-set.ts';
import { reason, type Trace } from '../rules/trace.ts';
import { isUnseenBy, seesTruly } from './concealment.ts';
import type { Mechanic } from './mechanic.ts';

export const IMAGES_RULES = {
  'common.images': {
    heading: 'Defences',
    title: 'Mirror images',
    origin: 'core',
    text: 'A hit is as likely to fall on any one image as on the creature, and destroys the image. A miss by 5 or less always destroys one. They do nothing against one who cannot see them, or who sees through them.',
    rulings: [{ id: 'log', text: 'Each image that is destroyed is an "image" row.' }],
  },
} as const;

const FIND_THE_REAL_ONE: Roll = { purpose: 'check', name: 'find the real one among its images' };
const NEAR_MISS = -5;

const LEFT = reason('common.images', (left: number) => `it has ${counted(left, 'image')} left`);
const FALLS = reason('common.images', (real: boolean) => (real ? 'it finds the real one' : 'it destroys an image'));

const hasImages = ({ effect }: RunningEffect) => effect.changes.traits.has('images');
/** The most that the spell makes, whatever is rolled. */
const MOST_MIRRORED = 8;

const imagesOf = ({ effect, tally }: RunningEffect) =>
  Math.min(effect.changes.traits.get('images') ?? 0, effect.name === 'mirror image' ? MOST_MIRRORED : Infinity) -
  (tally?.destroyed ?? 0);
const imagesLeft = ({ pools }: Fighter) => Math.max(0, ...pools.effects.map(imagesOf));

function destroy(self: Fighter, count: number, trace?: Trace): void {
  const { pools, body } = self;
  for (const it of pools.effects.filter(hasImages)) amend(pools, it, { destroyed: (it.tally?.destroyed ?? 0) + count });
  trace?.cite(LEFT, imagesLeft(self));
  endEffects(pools, body, (it) => hasImages(it) && imagesOf(it) <= 0, trace);
}

const HOOKS: Hooks = {
  beyondOdds: 'mirror images',
  says: (running) => (hasImages(running) ? `${counted(imagesOf(running), 'image')} left` : undefined),
  turnsAside(margin, target, { user, chance, observer }, mine) {
    if (mine || margin < NEAR_MISS || seesTruly(user) || isUnseenBy(user, target)) return false;
    const faces = imagesLeft(target) + 1;
    const real = margin >= 0 && chance.check(FIND_THE_REAL_ONE, faces, die(faces));
    observer?.trace?.cite(FALLS, real);
    if (real) return false;
    observer?.did(target, { event: 'image' });
    destroy(target, 1);
    return true;
  },
};

const IMAGE: LogEvent = {
  name: 'image',
  synonyms: ['images', 'image destroyed'],
  summary: 'One of its mirror images is destroyed.',
  amount: 'images; blank is 1',
  details: [],
  rare: true,
  read: () => (pools, body, row, trace) => {
    trace?.open('An image is destroyed');
    destroy({ pools, body }, row.amount ?? 1, trace);
  },
};

export const IMAGES: Mechanic = {
  traits: [{ name: 'images', also: ['image'], sample: '4', effectOnly: true, hooks: () => HOOKS }],
  events: [IMAGE],
};
