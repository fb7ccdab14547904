import { posix } from 'node:path';
import { satteri } from '@astrojs/markdown-satteri';
import { pageName } from './pages.ts';

/** The docs link to the site's own pages at the address that `npm start` gives it. */
const LOCAL_SITE = 'http://localhost:4321/';

/** Where a link in the file at `from` leads on the site. Most files of the repository are not on it. */
export function siteLink(link: string, from: string, base: string): string | undefined {
  if (link.startsWith(LOCAL_SITE)) return base + link.slice(LOCAL_SITE.length);
  if (URL.canParse(link) || link.startsWith('#')) return link;
  const [path = '', anchor] = link.split('#');
  const name = pageName(posix.join(from, '..', path));
  return name && `${base}manual/${name}/${anchor ? `#${anchor}` : ''}`;
}

/** Renders the docs, which are written for GitHub, as pages of the site. */
export function markdownProcessor(repository: URL, base: string) {
  return satteri({
    mdastPlugins: [
      ({ fileURL }) => {
        const from = fileURL?.href.slice(repository.href.length) ?? '';
        if (!pageName(from)) return undefined;
        return {
          name: 'manual',
          heading(node, context) {
            // The page's frame prints the title.
            if (node.depth === 1) context.removeNode(node);
          },
          link(node, context) {
            const url = siteLink(node.url, from, base);
            if (url) context.setProperty(node, 'url', url);
            else context.replaceNode(node, [...node.children]);
          },
        };
      },
    ],
    hastPlugins: [
      {
        name: 'tables-scroll-by-keyboard',
        element: { filter: ['table'], visit: (node, context) => context.setProperty(node, 'tabindex', '0') },
      },
      ({ fileURL }) => {
        if (!fileURL?.pathname.includes('/content/docs/api/')) return undefined;
        return {
          name: 'api-tables',
          element: {
            filter: ['table', 'td'],
            visit(node, context) {
              if (node.tagName === 'table') context.setProperty(node, 'class', 'wb-api');
              // TypeDoc's mark for a missing description.
              else if (context.textContent(node) === '-') context.setProperty(node, 'class', 'wb-none');
            },
          },
        };
      },
    ],
  });
}
