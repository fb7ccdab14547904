/** Where the site is hosted, ending in a slash. It may have a sub-path. */
export function siteAddress(): URL {
  const address = new URL(process.env.WOUNDBOOK_URL || 'https://localhost:4321/');
  address.pathname = address.pathname.replace(/\/*$/, '/');
  return address;
}
