import { SHEET_FUNCTIONS } from '@woundbook/engine/sheet';
import { functionPage } from '@woundbook/ui/addresses';

/** The contents of functions.json. */
export function functionsMetadata(site: string) {
  return {
    // Without this, one error cell anywhere in a log would blank the whole table.
    allowErrorForDataTypeAny: true,
    functions: SHEET_FUNCTIONS.map((declared) => ({
      id: declared.id,
      name: declared.id,
      description: declared.summary,
      helpUrl: functionPage(site, declared.id),
      parameters: declared.params.map(({ name, help, optional }) => ({
        name,
        description: help,
        type: 'any',
        dimensionality: 'matrix',
        ...(optional && { optional }),
      })),
      result: { type: 'any', dimensionality: 'matrix' },
      ...('start' in declared && { options: { cancelable: true } }),
    })),
  };
}

export type FunctionsMetadata = ReturnType<typeof functionsMetadata>;
