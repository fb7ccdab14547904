import { mkdir, writeFile } from 'node:fs/promises';
import { readSite } from '../src/addresses.ts';
import { functionsBundle } from './functions-bundle.ts';
import { release } from './identity.ts';
import { manifest } from './manifest.ts';
import { functionsMetadata } from './metadata.ts';

const identity = release(readSite(process.env.WOUNDBOOK_URL || undefined));
const dist = new URL('../dist/', import.meta.url);
const files = {
  'functions.js': await functionsBundle(),
  'functions.json': JSON.stringify(functionsMetadata(identity.site)),
  'manifest.xml': manifest(identity),
};
await mkdir(dist, { recursive: true });
for (const [name, contents] of Object.entries(files)) await writeFile(new URL(name, dist), contents);
