export const PARTY = `Maren
Human fighter 5
Init +2
AC 21, touch 12, flat-footed 19
hp 44 (5d10+12)
Fort +6, Ref +3, Will +2
Melee greatsword +10 (2d6+8/19-20)
Str 18, Dex 14, Con 14
CMB +9; CMD 21

Tam
Halfling rogue 5
Init +4
AC 19, touch 15, flat-footed 15
hp 31 (5d8+5)
Fort +3, Ref +9, Will +2
Defensive Abilities evasion
Melee rapier +9 (1d4+2/18-20 plus 3d6 sneak attack)
Str 12, Dex 18, Con 12
CMB +3; CMD 17

Sister Odile
Human cleric 5
Init +0
AC 19, touch 10, flat-footed 19
hp 36 (5d8+10)
Fort +6, Ref +1, Will +8
Melee mace +5 (1d8+2)
Special Attacks channel positive energy 5/day (DC 14, 3d6)
Cleric Spells Prepared (CL 5th)
3rd—cure serious wounds
2nd—cure moderate wounds (2), hold person (DC 16)
Str 14, Dex 10, Con 14
CMB +5; CMD 15

Quill
Elf wizard 5
Init +3
AC 17, touch 13, flat-footed 14
hp 25 (5d6+5)
Fort +2, Ref +4, Will +5
Ranged light crossbow +5 (1d8/19-20)
Wizard Spells Prepared (CL 5th)
3rd—fireball (2, DC 17)
1st—magic missile (4)
Str 8, Dex 16, Con 12
CMB +1; CMD 14`;

export const CHAPTER = `Encounter: The toll bridge

Bridge Runt (8) CR 1/3
NE Small humanoid
Init +3
AC 16, touch 13, flat-footed 14
hp 6 (1d10+1)
Fort +3, Ref +2, Will -1
Melee hatchet +3 (1d4+1/x3)
Str 12, Dex 15, Con 12

Encounter: The quarry

Crag Ogre (2) CR 4
CE Large humanoid (giant)
Init -1
AC 16, touch 8, flat-footed 16
hp 45 (6d8+18)
Fort +8, Ref +1, Will +3
Melee greataxe +9 (2d6+6/x3)
Str 19, Dex 8, Con 16

Encounter: The drowned hall

Marsh Drake CR 6
CE Large dragon
Init +3
AC 19, touch 9, flat-footed 19
hp 66 (7d12+21)
Fort +10, Ref +6, Will +7
Immune acid
Melee bite +11 (2d6+4), 2 claws +11 (1d6+4)
Special Attacks breath weapon (30-ft. cone, 5d6 acid, Reflex DC 16 half)
Str 19, Dex 10, Con 16`;
