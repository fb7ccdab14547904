/** Under the default rules Ash has 16 vigor and 28 wounds; the ogre, 22 and 30. */
export const ASH = {
  name: 'Ash',
  side: 'Party',
  hitDice: '3d10',
  con: 14,
  ac: 16,
  fort: 5,
  ref: 2,
  will: 3,
  attack: 'longsword +5 (1d8+2/19-20)',
  actions: 'burning hands (3d4 fire, Reflex DC 13 half)',
};
export const BRYN = { ...ASH, name: 'Bryn' };
export const OGRE = { name: 'Ogre', side: 'Foes', hitDice: '4d8+8', hp: 30, con: 15, ac: 17, ref: 0 };
