import { expect, test } from 'vitest';
import { withoutMarkup } from './markup.ts';

test.each([
  ['Init &minus;1, CR &frac13;', 'Init -1, CR 1/3'],
  ['bite +4&nbsp;(1d6/19&ndash;20/&times;3)', 'bite +4 (1d6/19-20/x3)'],
  ['Zo&euml;&rsquo;s &lt;hound&gt;', "Zoë's <hound>"],
  ['Con &#151;, Toughness&sup1;', 'Con -, Toughness'],
  ['Immune poison&paralysis', 'Immune poison&paralysis'],
])("a page's %s reads as %s", (written, read) => {
  expect(withoutMarkup(written)).toBe(read);
});
