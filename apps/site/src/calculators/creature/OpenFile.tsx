import { useState } from 'preact/hooks';
import { Problem, Text } from '../form/Fields.tsx';
import { useFields } from '../form/use-form.ts';
import { readFile } from './file.ts';

/** A box with more text than this is slow to type in, and to draw. */
const LONGEST_SHOWN = 50_000;

export function OpenFile() {
  const { form, set } = useFields();
  const [problem, setProblem] = useState('');

  async function open(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    const read = await readFile(file);
    // So that the same file can be opened again once it is mended.
    input.value = '';
    setProblem('problem' in read ? read.problem : '');
    if ('text' in read) set({ csv: read.text, file: file.name, pick: '1', find: '' });
  }

  return (
    <>
      <div class="calc-actions">
        <label class="wb-button primary calc-file">
          Choose a CSV file
          <input
            type="file"
            accept=".csv,.tsv,.txt,text/csv"
            aria-describedby="file-said"
            onChange={({ currentTarget }) => void open(currentTarget)}
          />
        </label>
        <span class="calc-hint">{form.file || 'It stays on your device.'}</span>
      </div>
      <p id="file-said" class="wb-error" role="alert">
        {problem}
      </p>
      {(form.csv ?? '').length > LONGEST_SHOWN ? (
        <>
          <p class="calc-hint">The file is too long to show here, or to keep in this page's address.</p>
          <Problem name="csv" />
        </>
      ) : (
        <Text name="csv" label="A header row, then a row for each creature" lines={6} />
      )}
    </>
  );
}
