import { readWhole } from '../input/cell.ts';
import { attempt, type Result } from '../input/refusal.ts';
import { picture, type WoundPicture } from '../rules/wounds-and-armor/picture.ts';

/** What losing some wounds looks like, by its share of the body. */
export function pictureWounds(lost: number, maxWounds: number): Result<WoundPicture> {
  return attempt(() => picture(readWhole('lost', lost), readWhole('maxWounds', maxWounds, { min: 1 })));
}
