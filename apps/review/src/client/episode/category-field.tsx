import { groupBy } from "@tauloop/core";
import type { TaxonomyEntry } from "@tauloop/diagnosis";
import { safeText } from "@tauloop/render";

interface CategoryFieldProps {
  taxonomy: TaxonomyEntry[];
  value?: string;
  onChoose(id: string): void;
}

export function CategoryField({ taxonomy, value = "", onChoose }: CategoryFieldProps) {
  const chosen = taxonomy.find(({ id }) => id === value);
  return (
    <div>
      <label class="label">
        Category
        <select value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
          <option value="">None</option>
          {value && !chosen && <option value={value}>{value}</option>}
          {[...groupBy(taxonomy, ({ group }) => group)].map(([group, entries]) => (
            <optgroup key={group} label={group}>
              {entries.map(({ id }) => (
                <option key={id} value={id}>
                  {id === group ? `${id} (in general)` : id.slice(group.length + 1)}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      {value && !chosen && <p class="note">Your category, {safeText(value)}, has left the taxonomy.</p>}
      {chosen?.description && <p class="note">{safeText(chosen.description)}</p>}
    </div>
  );
}
