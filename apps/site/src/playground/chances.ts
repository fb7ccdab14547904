import { INTERCEPTOR_POINT, SheetInterceptorService } from '@univerjs/preset-sheets-core';
import { InterceptorEffectEnum, type Injector } from '@univerjs/presets';
import { percent } from '@woundbook/ui/numbers';
import type { Spill } from './add-in.ts';

/** The headers of columns that hold chances, and the one function whose whole result is one. */
const CHANCES =
  /^(?:(?:Plain |Fixed )?(?:Wins|Risk|(?:Any )?Dead|All Alive)|Wounded|Unconscious|Draw|Chance|At Least|(?:(?!Rounds).* )?Margin)$/;
const CHANCE_FUNCTION = 'DICE_CHANCE';

export interface Anchor {
  readonly sheet: string;
  readonly row: number;
  readonly column: number;
}

export type OnResult = (id: string, anchor: Anchor, spill: Spill) => void;

/**
 * Shows as a percentage each cell that still holds a chance which a function put there.
 * A number format would stay behind, on whatever spilled there next.
 */
export function showChances(injector: Injector): OnResult {
  const chances = new Map<string, number>();
  injector.get(SheetInterceptorService).intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    effect: InterceptorEffectEnum.Value,
    // After the one that supplies a spill's values, which has 100, and before any that ends the chain.
    priority: 50,
    handler(cell, { subUnitId, row, col }, next) {
      const chance = chances.get(`${subUnitId} ${row} ${col}`);
      const holdsIt = chance !== undefined && typeof cell?.v === 'number' && Math.abs(cell.v - chance) < 1e-9;
      return next(holdsIt ? { ...cell, v: percent(chance, 2) } : cell);
    },
  });
  return (id, { sheet, row, column }, spill) => {
    const ofChances = (spill[0] ?? []).map((header) => id === CHANCE_FUNCTION || CHANCES.test(String(header)));
    for (const [down, values] of spill.entries())
      for (const [across, value] of values.entries()) {
        const key = `${sheet} ${row + down} ${column + across}`;
        if (ofChances[across] && typeof value === 'number') chances.set(key, value);
        else chances.delete(key);
      }
  };
}
