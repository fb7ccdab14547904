import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Declined } from '../book.ts';

/** A zip file's parts, by path. Each is checked against its declared size and its checksum as it is unpacked. */
export type Archive = ReadonlyMap<string, FileEntry>;

const CHECKS = { checkCrc32: true, checkLocalFilename: true, useWebWorkers: false };

/** Reads from a zip file. Whatever fails on the way, and is not declined in its own words, is damage. */
export async function readArchive<T>(bytes: Uint8Array, read: (archive: Archive) => Promise<T>): Promise<T> {
  try {
    const entries = await new ZipReader(new Uint8ArrayReader(bytes), CHECKS).getEntries();
    const files = entries.filter((entry) => !entry.directory);
    // No checksum covers a part's name, but the file has it twice. This compares the two, and unpacks nothing.
    for (const file of files) await file.getData(new Uint8ArrayWriter(), { checkOverlappingEntryOnly: true });
    return await read(new Map(files.map((file) => [file.filename, file])));
  } catch (cause) {
    if (cause instanceof Declined) throw cause;
    throw new Declined('This file is damaged, or was only partly copied. Try an earlier copy of it.', { cause });
  }
}

/** The parts whose paths match, and their size unpacked. */
export function partsLike(archive: Archive, pattern: RegExp): { parts: FileEntry[]; size: number } {
  const parts = [...archive.values()].filter(({ filename }) => pattern.test(filename));
  return { parts, size: parts.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0) };
}
