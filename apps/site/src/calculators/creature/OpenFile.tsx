import { FileButton } from '@woundbook/ui';
import { Declined } from '@woundbook/workbook';
import type { Form } from '../form/address.ts';
import { Problem } from '../form/Fields.tsx';
import { useFields } from '../form/use-form.ts';
import { NO_FILE } from './fields.ts';

/** The readers of zips and workbooks are fetched only now. */
async function read(file: File): Promise<Form> {
  const refused = (why: string) => ({ 'file.refusal': `The file ${file.name} was not opened. ${why}` });
  try {
    const { readSourceFile } = await import('@woundbook/workbook/open-file');
    return { 'file.source': JSON.stringify(await readSourceFile(file)) };
  } catch (thrown) {
    return refused(thrown instanceof Declined ? thrown.message : 'It could not be read. Check your connection.');
  }
}

export function OpenFile() {
  const { form, set } = useFields();
  const open = async (file: File) => set({ ...NO_FILE, 'file.name': file.name, ...(await read(file)) });
  return (
    <>
      <div class="wb-actions">
        <FileButton class="wb-button primary" onFile={(file) => void open(file)}>
          Choose a file
        </FileButton>
        {form['file.name'] && (
          <button type="button" class="wb-button" onClick={() => set(NO_FILE)}>
            Close {form['file.name']}
          </button>
        )}
      </div>
      <div role="alert">{form['file.name'] && <Problem name="file" />}</div>
      <p class="wb-hint">
        A table as CSV or .xlsx, stat blocks as text, or an XML or Hero Lab file. It stays on your device, and a link to
        this page does not hold it.
      </p>
    </>
  );
}
