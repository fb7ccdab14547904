import type { ComponentChildren } from 'preact';

interface Props {
  readonly title: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly ComponentChildren[])[];
}

/** A table whose first column names its rows. */
export function Table({ title, header, rows }: Props) {
  return (
    <table class="wb-table" aria-label={title}>
      <thead>
        <tr>
          {header.map((text) => (
            <th scope="col">{text}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr>
            <th scope="row">{name}</th>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
