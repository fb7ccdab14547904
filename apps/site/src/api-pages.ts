import { createStarlightTypeDocPlugin } from 'starlight-typedoc';
import { Converter, LiteralType, ReflectionKind, UnionType, type Application } from 'typedoc';

/** A type that is one of some words lists them, where it would say `keyof typeof` a table that has no page. */
function listWords({ converter }: Application): void {
  const words = new Map<object, UnionType>();
  converter.on(Converter.EVENT_CREATE_DECLARATION, (context, declaration) => {
    const symbol = declaration.kindOf(ReflectionKind.TypeAlias) && context.getSymbolFromReflection(declaration);
    const type = symbol ? context.checker.getDeclaredTypeOfSymbol(symbol) : undefined;
    if (type?.isUnion() && type.types.every((it) => it.isStringLiteral()))
      words.set(declaration, new UnionType(type.types.map(({ value }) => new LiteralType(value))));
  });
  // The checker is at hand only as a declaration is created, and its own type is written after that.
  converter.on(Converter.EVENT_RESOLVE, (_, reflection) => {
    if (words.has(reflection)) Object.assign(reflection, { type: words.get(reflection) });
  });
}

/** Pages for one entry point of the engine, generated from its built type declarations. */
function apiPages(label: string, name: string, output: string, entry: string) {
  const [typeDoc] = createStarlightTypeDocPlugin();
  const plugin = typeDoc({
    output,
    tsconfig: './tsconfig.api.json',
    entryPoints: [`../../packages/engine/dist/${entry}`],
    typeDoc: {
      name,
      plugin: [listWords],
      entryFileName: 'index',
      disableSources: true,
      skipErrorChecking: true,
      groupOrder: ['Functions', 'Variables', '*'],
      sort: ['source-order'],
      useCodeBlocks: true,
      indexFormat: 'table',
      parametersFormat: 'table',
      interfacePropertiesFormat: 'table',
      typeDeclarationFormat: 'table',
      tableColumnSettings: { hideModifiers: true, hideInherited: true, hideOverrides: true },
    },
  });
  // Its index page lists the members, which keeps some eighty links out of every page's sidebar.
  return { plugin, link: { label, link: `/${output}/` } };
}

export const API_PAGES = [
  apiPages('Engine API', '@woundbook/engine', 'api/engine', 'index.d.ts'),
  apiPages('Sheet API', '@woundbook/engine/sheet', 'api/sheet', 'sheet/index.d.ts'),
];
