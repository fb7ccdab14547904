// Writes the whole engine as one ES module with no imports, for a page or a virtual tabletop that has no bundler.
import { globSync, readFileSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

const engine = join(import.meta.dirname, '..');

/** The file travels alone, so it carries every licence itself. */
function licence(name: string, folder: string): string {
  const [file] = globSync('LICENSE*', { cwd: folder });
  if (!file) throw new Error(`${name} has no licence file`);
  return `${name}\n\n${readFileSync(join(folder, file), 'utf8')}`;
}

const licences = [
  licence(`${manifest.name} ${manifest.version}`, join(engine, '../..')),
  ...Object.keys(manifest.dependencies).map((name) => licence(name, dirname(findPackageJSON(name, import.meta.url)!))),
];

buildSync({
  entryPoints: [join(engine, 'dist/index.js')],
  outfile: join(engine, 'dist/woundbook.js'),
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  banner: { js: `/*! ${licences.join('\n')}*/` },
});
