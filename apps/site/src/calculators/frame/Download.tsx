import { download } from '../../download.ts';

export function Download({ csv }: { readonly csv: () => string }) {
  return (
    <button type="button" class="wb-button" onClick={() => download('woundbook-roster.csv', csv(), 'text/csv')}>
      Download as CSV
    </button>
  );
}
