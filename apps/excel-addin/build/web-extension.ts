import { strFromU8, strToU8, type Unzipped } from 'fflate';
import { manifestVersion, type Identity } from './identity.ts';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.microsoft.com/office';
const OPEN_XML = 'http://schemas.openxmlformats.org';
const PANES = 'xl/webextensions/taskpanes.xml';
const EXTENSION = 'xl/webextensions/webextension1.xml';

const relationship = (id: string, type: string, target: string) =>
  `<Relationship Id="${id}" Type="${SCHEMAS}/2011/relationships/${type}" Target="${target}"/>`;
const override = (part: string, type: string) =>
  `<Override PartName="/${part}" ContentType="application/vnd.ms-office.${type}+xml"/>`;
const extension = (uri: string, body: string) =>
  `<a:ext xmlns:a="${OPEN_XML}/drawingml/2006/main" uri="{${uri}}">${body}</a:ext>`;

/** Adds the parts that tell Excel which add-in a file's custom functions come from. ExcelTS does not write them. */
export function bindToAddin(parts: Unzipped, { id }: Identity, functions: readonly string[]): void {
  const insert = (part: string, before: string, xml: string) => {
    parts[part] = strToU8(strFromU8(parts[part]!).replace(before, xml + before));
  };
  insert('_rels/.rels', '</Relationships>', relationship('rIdAddin', 'webextensiontaskpanes', PANES));
  insert(
    '[Content_Types].xml',
    '</Types>',
    override(PANES, 'webextensiontaskpanes') + override(EXTENSION, 'webextension'),
  );

  const ids = functions.map((name) => `<we:customFunctionIds>${name}</we:customFunctionIds>`).join('');
  const added = {
    [PANES]: [
      `<wetp:taskpanes xmlns:wetp="${SCHEMAS}/webextensions/taskpanes/2010/11">`,
      '<wetp:taskpane dockstate="right" visibility="0" width="350" row="0">',
      `<wetp:webextensionref xmlns:r="${OPEN_XML}/officeDocument/2006/relationships" r:id="rId1"/>`,
      '</wetp:taskpane></wetp:taskpanes>',
    ],
    'xl/webextensions/_rels/taskpanes.xml.rels': [
      `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">`,
      relationship('rId1', 'webextension', 'webextension1.xml'),
      '</Relationships>',
    ],
    [EXTENSION]: [
      `<we:webextension xmlns:we="${SCHEMAS}/webextensions/webextension/2010/11" id="{3D0A9E64-57B1-4C28-8F3A-C61E2B7D9054}">`,
      `<we:reference id="${id}" version="${manifestVersion()}" store="developer" storeType="Registry"/>`,
      '<we:alternateReferences/><we:properties/><we:bindings/><we:snapshot/><we:extLst>',
      extension('D87F86FE-615C-45B5-9D79-34F1136793EB', '<we:containsCustomFunctions val="1"/>'),
      extension('7C84B067-C214-45C3-A712-C9D94CD141B2', `<we:customFunctionIdList>${ids}</we:customFunctionIdList>`),
      '</we:extLst></we:webextension>',
    ],
  };
  for (const [part, xml] of Object.entries(added)) parts[part] = strToU8(DECLARATION + xml.join(''));
}
