import starlightTypeDoc from 'starlight-typedoc';
import {
  Comment,
  Converter,
  LiteralType,
  makeRecursiveVisitor,
  ReflectionGroup,
  ReflectionKind,
  RendererEvent,
  UnionType,
  type Application,
  type DeclarationReflection,
  type Reflection,
  type SomeType,
} from 'typedoc';

/** The engine's entry points, by their folders under `api/`. */
const ENTRY_POINTS = [
  {
    name: 'engine',
    file: 'index.d.ts',
    label: 'Engine API',
    title: '@woundbook/engine',
    summary: 'Campaigns, attacks, odds, simulations and dice.',
  },
  {
    name: 'sheet',
    file: 'sheet/index.d.ts',
    label: 'Sheet API',
    title: '@woundbook/engine/sheet',
    summary: 'The spreadsheet functions, and the columns that they read.',
  },
];

/** Functions in reading order. One that is not named here is listed after them. */
// prettier-ignore
const TOPICS = {
  Campaigns: ['track', 'explain', 'preview', 'openCampaign', 'carryForward', 'planRecovery', 'explainPools', 'pictureWounds'],
  'Attacks and actions': ['attack', 'useAction', 'spellAction'],
  "Players' phones": ['seatSheets', 'weighProposal'],
  'Odds and simulations': ['odds', 'duel', 'simulate', 'sampleFight', 'adventure', 'wholeDay', 'patchUp', 'listEncounters'],
  'Long work in slices': ['startOdds', 'startDuel', 'startSimulation', 'startSampleFight', 'startAdventure', 'startWholeDay', 'finish'],
  'Reading tables and stat blocks': ['convert', 'rosterColumns', 'logColumns'],
  Dice: ['roll', 'diceMean', 'diceChance', 'diceDistribution', 'chancesAtLeast'],
  'What the rules hold': ['listRuleSets', 'listRules', 'listSwitches', 'listEvents', 'listEffects', 'listSpells'],
  'Results and problems': ['orThrow', 'problemText'],
  'Cells and older campaigns': ['toCell', 'nameApart', 'readOwnSheet', 'defaultRulings', 'keepAsItWas'],
};

/** A type that is one of some words lists them, where it would say `keyof typeof` a table that has no page. */
function listWords({ converter }: Application): void {
  converter.on(Converter.EVENT_CREATE_DECLARATION, (context, declaration) => {
    const symbol = declaration.kindOf(ReflectionKind.TypeAlias) && context.getSymbolFromReflection(declaration);
    const type = symbol ? context.checker.getDeclaredTypeOfSymbol(symbol) : undefined;
    if (!type?.isUnion() || !type.types.every((it) => it.isStringLiteral())) return;
    const words = new UnionType(type.types.map(({ value }) => new LiteralType(value)));
    // The checker is at hand only as a declaration is created, and its own type is written after that.
    converter.on(Converter.EVENT_RESOLVE_BEGIN, () => void (declaration.type = words));
  });
}

/** These declarations, and the types that their pages lead to. A table behind a `typeof` would bring in the whole engine. */
function namedBy(declarations: Iterable<Reflection>): Set<Reflection> {
  const named = new Set(declarations);
  const visitor = makeRecursiveVisitor({
    reference({ reflection }) {
      if (reflection?.kindOf(ReflectionKind.ClassOrInterface | ReflectionKind.TypeAlias)) named.add(reflection);
    },
    reflection: ({ declaration }) => void named.add(declaration),
  });
  for (const reflection of named) {
    reflection.traverse((child) => void named.add(child));
    // What an interface extends needs no page, since its own lists what it inherits.
    const { type, default: fallback } = reflection as { type?: SomeType; default?: SomeType };
    for (const it of [type, fallback]) it?.visit(visitor);
  }
  return named;
}

function groupByTopic(entryPoint: DeclarationReflection, exported: ReadonlySet<DeclarationReflection>): void {
  const left = new Set(entryPoint.children?.toSorted((one, other) => one.name.localeCompare(other.name)));
  const group = (title: string, members: readonly DeclarationReflection[]) =>
    Object.assign(new ReflectionGroup(title, entryPoint), { children: members.filter((it) => left.delete(it)) });
  const named = (name: string) => [...left].filter((it) => it.name === name);
  const ofKind = (kind: ReflectionKind) => [...left].filter((it) => exported.has(it) && it.kindOf(kind));
  entryPoint.groups = [
    ...Object.entries(TOPICS).map(([title, names]) => group(title, names.flatMap(named))),
    group('Other functions', ofKind(ReflectionKind.Function)),
    group('Constants', ofKind(ReflectionKind.Variable)),
    group('Types', ofKind(ReflectionKind.Interface | ReflectionKind.TypeAlias)),
    group('Shared with the engine', ofKind(ReflectionKind.Reference)),
    group('Named by these, but not exported', [...left]),
  ].filter(({ children }) => children.length > 0);
}

function arrange({ converter, renderer }: Application): void {
  const exported = new Set<DeclarationReflection>();
  converter.on(
    Converter.EVENT_RESOLVE_BEGIN,
    ({ project }) => project.children?.forEach(({ children }) => children?.forEach((it) => exported.add(it))),
    // Before the missing exports are added.
    Infinity,
  );
  converter.on(Converter.EVENT_END, ({ project }) => {
    const named = namedBy(exported);
    for (const { name, file, summary } of ENTRY_POINTS) {
      const entryPoint = project.children?.find((it) => file === `${it.name}.d.ts` || it.name === name);
      if (!entryPoint) throw new Error(`TypeDoc has no module for ${file}.`);
      Object.assign(entryPoint, { name, comment: new Comment([{ kind: 'text', text: summary }]) });
      for (const member of entryPoint.children?.filter((it) => !named.has(it)) ?? []) project.removeReflection(member);
      groupByTopic(entryPoint, exported);
    }
  });
  // By now each has its folder, and its name is only a title.
  renderer.on(RendererEvent.BEGIN, ({ project }) => {
    for (const { name, title } of ENTRY_POINTS) Object.assign(project.getChildByName(name) ?? {}, { name: title });
  });
}

/** The plugin's own option, which TypeDoc's types do not know. */
const MISSING_EXPORTS = { placeInternalsInOwningModule: true };

/** Generated from the engine's built type declarations. */
export const apiPages = starlightTypeDoc({
  tsconfig: './tsconfig.api.json',
  entryPoints: ENTRY_POINTS.map(({ file }) => `../../packages/engine/dist/${file}`),
  typeDoc: {
    name: 'API',
    plugin: ['typedoc-plugin-missing-exports', listWords, arrange],
    ...MISSING_EXPORTS,
    excludeExternals: true,
    entryFileName: 'index',
    disableSources: true,
    skipErrorChecking: true,
    sort: ['source-order'],
    useCodeBlocks: true,
    indexFormat: 'table',
    parametersFormat: 'table',
    interfacePropertiesFormat: 'table',
    typeDeclarationFormat: 'table',
    tableColumnSettings: { hideModifiers: true, hideInherited: true, hideOverrides: true },
  },
});

/** An index page lists the members, which keeps them out of every page's sidebar. */
export const API_LINKS = ENTRY_POINTS.map(({ name, label }) => ({ label, link: `/api/${name}/` }));
