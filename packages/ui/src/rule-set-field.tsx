import { listRuleSets, type RuleSetId } from '@woundbook/engine';

export function RuleSetField({ value, onValue }: { value: RuleSetId; onValue: (rules: RuleSetId) => void }) {
  return (
    <div class="stack" role="radiogroup" aria-label="Rule set">
      {listRuleSets().map(({ id, name, summary }) => (
        <label key={id} class="wb-check panel">
          <input type="radio" name="rules" checked={id === value} onChange={() => onValue(id)} />
          <span>
            <b>{name}</b> <br />
            <small class="aside">{summary}</small>
          </span>
        </label>
      ))}
    </div>
  );
}
