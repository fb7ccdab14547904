import { satteri } from '@astrojs/markdown-satteri';

/** Where a link in a page of the docs folder leads on the site. Other files of the repository are not on it. */
export function siteLink(link: string, base: string): string | undefined {
  if (URL.canParse(link) || link.startsWith('#')) return link;
  const [, name, hash = ''] = /^(?:\.\/)?([^/]+)\.md(#.*)?$/.exec(link) ?? [];
  return name && `${base}manual/${name.toLowerCase()}/${hash}`;
}

/** Renders the docs, which are written for GitHub, as pages of the site. */
export function markdownProcessor(docs: URL, base: string) {
  return satteri({
    mdastPlugins: [
      ({ fileURL }) =>
        fileURL?.href.startsWith(docs.href)
          ? {
              name: 'manual',
              heading(node, context) {
                // The page's frame prints the title.
                if (node.depth === 1) context.removeNode(node);
              },
              link(node, context) {
                const url = siteLink(node.url, base);
                if (url) context.setProperty(node, 'url', url);
                else context.replaceNode(node, [...node.children]);
              },
            }
          : undefined,
    ],
    hastPlugins: [
      {
        name: 'tables-scroll-by-keyboard',
        element: { filter: ['table'], visit: (node, context) => context.setProperty(node, 'tabindex', '0') },
      },
    ],
  });
}
