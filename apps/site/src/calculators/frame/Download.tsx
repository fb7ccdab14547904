function save(csv: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  link.download = 'woundbook-roster.csv';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function Download({ csv }: { readonly csv: () => string }) {
  return (
    <button type="button" class="wb-button" onClick={() => save(csv())}>
      Download as CSV
    </button>
  );
}
