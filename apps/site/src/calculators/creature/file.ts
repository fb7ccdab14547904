const MEGABYTE = 1_000_000;
const MOST_MEGABYTES = 50;

export async function readFile(file: File): Promise<{ readonly source: string } | { readonly problem: string }> {
  const megabytes = Math.ceil(file.size / MEGABYTE);
  if (megabytes > MOST_MEGABYTES)
    return { problem: `${file.name} is ${megabytes} MB; expected at most ${MOST_MEGABYTES} MB.` };
  try {
    return { source: new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()) };
  } catch {
    return { problem: `${file.name} could not be read as UTF-8 text. In Excel, save it as "CSV UTF-8".` };
  }
}
