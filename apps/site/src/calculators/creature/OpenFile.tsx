import { Problem } from '../form/Fields.tsx';
import { NO_FILE } from '../form/file.ts';
import { useFields } from '../form/use-form.ts';
import { readFile } from './file.ts';

export function OpenFile() {
  const { form, set } = useFields();

  async function open(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    const read = await readFile(file);
    // So that the same file can be opened again once it is mended.
    input.value = '';
    const held = 'problem' in read ? { 'file.refusal': read.problem } : { 'file.source': JSON.stringify(read.source) };
    set({ ...NO_FILE, 'file.name': file.name, ...(held as object) });
  }

  return (
    <>
      <div class="calc-actions">
        <label class="wb-button primary calc-file">
          Choose a file
          <input
            type="file"
            aria-describedby="file-problem"
            onChange={({ currentTarget }) => void open(currentTarget)}
          />
        </label>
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
