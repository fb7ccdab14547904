import { manualPage } from '@woundbook/ui/addresses';
import { manifestVersion, type Identity } from './identity.ts';

const RIBBON_ICONS = [16, 32, 80];
export const ICON_SIZES = [...RIBBON_ICONS, 64];

const DESCRIPTION =
  'Wounds and Vigor, and Wounds and Armor Reconsidered, for d20 games: every hit tracked and explained.';

export function iconFile(size: number): string {
  return `icon-${size}.png`;
}

/** The XML manifest, which unlike the unified one also installs on perpetual Office and from a shared folder. */
export function manifest({ id, name, namespace, ...addresses }: Identity): string {
  // A parsed URL has every other special character percent-encoded.
  const [site = '', files = ''] = [addresses.site, addresses.files].map((url) => url.replaceAll('&', '&amp;'));
  const icon = `<Icon>${RIBBON_ICONS.map((size) => `<bt:Image size="${size}" resid="Icon${size}"/>`).join('')}</Icon>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<OfficeApp xmlns="http://schemas.microsoft.com/office/appforoffice/1.1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0" xsi:type="TaskPaneApp">
  <Id>${id}</Id>
  <Version>${manifestVersion()}</Version>
  <ProviderName>Woundbook</ProviderName>
  <DefaultLocale>en-US</DefaultLocale>
  <DisplayName DefaultValue="${name}"/>
  <Description DefaultValue="${DESCRIPTION}"/>
  <IconUrl DefaultValue="${files}${iconFile(32)}"/>
  <HighResolutionIconUrl DefaultValue="${files}${iconFile(64)}"/>
  <SupportUrl DefaultValue="${manualPage(site, 'gm-guide')}"/>
  <Hosts>
    <Host Name="Workbook"/>
  </Hosts>
  <Requirements>
    <Sets DefaultMinVersion="1.1">
      <Set Name="SharedRuntime" MinVersion="1.1"/>
      <Set Name="ExcelApi" MinVersion="1.14"/>
      <Set Name="CustomFunctionsRuntime" MinVersion="1.3"/>
    </Sets>
  </Requirements>
  <DefaultSettings>
    <SourceLocation DefaultValue="${files}taskpane.html"/>
  </DefaultSettings>
  <Permissions>ReadWriteDocument</Permissions>
  <VersionOverrides xmlns="http://schemas.microsoft.com/office/taskpaneappversionoverrides" xsi:type="VersionOverridesV1_0">
    <Hosts>
      <Host xsi:type="Workbook">
        <Runtimes>
          <Runtime resid="Page" lifetime="long"/>
        </Runtimes>
        <AllFormFactors>
          <ExtensionPoint xsi:type="CustomFunctions">
            <Script><SourceLocation resid="Script"/></Script>
            <Page><SourceLocation resid="Page"/></Page>
            <Metadata><SourceLocation resid="Metadata"/></Metadata>${namespace && '\n            <Namespace resid="Namespace"/>'}
          </ExtensionPoint>
        </AllFormFactors>
        <DesktopFormFactor>
          <FunctionFile resid="Page"/>
          <ExtensionPoint xsi:type="PrimaryCommandSurface">
            <OfficeTab id="TabHome">
              <Group id="WoundbookGroup">
                <Label resid="Name"/>
                ${icon}
                <Control xsi:type="Button" id="WoundbookPane">
                  <Label resid="Name"/>
                  <Supertip>
                    <Title resid="Name"/>
                    <Description resid="Tip"/>
                  </Supertip>
                  ${icon}
                  <Action xsi:type="ShowTaskpane">
                    <SourceLocation resid="Page"/>
                  </Action>
                </Control>
              </Group>
            </OfficeTab>
          </ExtensionPoint>
        </DesktopFormFactor>
      </Host>
    </Hosts>
    <Resources>
      <bt:Images>
        ${RIBBON_ICONS.map((size) => `<bt:Image id="Icon${size}" DefaultValue="${files}${iconFile(size)}"/>`).join('\n        ')}
      </bt:Images>
      <bt:Urls>
        <bt:Url id="Page" DefaultValue="${files}taskpane.html"/>
        <bt:Url id="Script" DefaultValue="${files}functions.js"/>
        <bt:Url id="Metadata" DefaultValue="${files}functions.json"/>
      </bt:Urls>
      <bt:ShortStrings>
        <bt:String id="Name" DefaultValue="${name}"/>${namespace && `\n        <bt:String id="Namespace" DefaultValue="${namespace}"/>`}
      </bt:ShortStrings>
      <bt:LongStrings>
        <bt:String id="Tip" DefaultValue="Run a fight: log hits, see who is wounded, and rest the party."/>
      </bt:LongStrings>
    </Resources>
  </VersionOverrides>
</OfficeApp>
`;
}
