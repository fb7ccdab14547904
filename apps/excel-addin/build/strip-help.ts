import ts from 'typescript';

/** For an object with all of the `marks`, the keys that only documentation reads. */
const HELP_KEYS = [
  // A spreadsheet function.
  { marks: ['id', 'summary', 'examples'], keys: ['group', 'summary', 'rules', 'examples'] },
  // A log event.
  { marks: ['name', 'summary', 'details'], keys: ['summary'] },
  // A parameter.
  { marks: ['help'], keys: ['help'] },
];

function keyOf({ name }: ts.ObjectLiteralElementLike): string {
  return name && ts.isIdentifier(name) ? name.text : '';
}

/** A module without the text that functions.json and the site already hold. */
export function stripHelp(code: string): string {
  const source = ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest);
  const helpAt = new Map<string, number>();
  for (const statement of source.statements.filter(ts.isFunctionDeclaration)) {
    const at = statement.parameters.findIndex(({ name }) => ts.isIdentifier(name) && name.text === 'help');
    if (at >= 0 && statement.name) helpAt.set(statement.name.text, at);
  }

  const { transformed } = ts.transform(source, [
    (context) => (root) => {
      const visit = (original: ts.Node): ts.Node => {
        const node = ts.visitEachChild(original, visit, context);
        if (ts.isObjectLiteralExpression(node)) {
          const present = node.properties.map(keyOf);
          const { keys = [] } = HELP_KEYS.find(({ marks }) => marks.every((it) => present.includes(it))) ?? {};
          return ts.factory.updateObjectLiteralExpression(
            node,
            node.properties.filter((it) => !keys.includes(keyOf(it))),
          );
        }
        if (!ts.isCallExpression(node) || !ts.isIdentifier(node.expression)) return node;
        const at = helpAt.get(node.expression.text);
        const args = node.arguments.map((arg, index) => (index === at ? ts.factory.createNumericLiteral(0) : arg));
        return ts.factory.updateCallExpression(node, node.expression, undefined, args);
      };
      return ts.visitEachChild(root, visit, context);
    },
  ]);
  return ts.createPrinter().printFile(transformed[0]!);
}
