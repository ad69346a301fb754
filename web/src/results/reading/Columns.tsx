import type { Reading, TableSchema } from "topboard";
import { classes } from "../../ui/classes";

interface Props {
  reading: Reading;
  /** The kinds of table whose roles are on offer, the likeliest first. */
  schemas: readonly TableSchema[];
  /** The `columns` setting: a role for each column, "-" to skip it, or nothing to have it guessed. */
  chosen: string;
  onChange: (columns: string) => void;
}

const skipped = "-";
const notRead = "Not read";

/** The `columns` setting that confirms a reading as it stands. */
export function confirmed({ columns }: Reading): string {
  return columns.map(({ role }) => role ?? skipped).join(",");
}

/** Each role once, under the first kind of table that has it. */
function groupsOf(schemas: readonly TableSchema[]) {
  const seen = new Set<string>();
  const isNew = ({ name }: { name: string }) => !seen.has(name) && seen.add(name);
  return schemas
    .map(({ label, roles }) => ({ label, roles: roles.filter(isNew) }))
    .filter(({ roles }) => roles.length > 0);
}

/** The table's first rows, with a picker over each column that says what it holds. */
export function Columns({ reading: { columns, first_rows }, schemas, chosen, onChange }: Props) {
  const items = chosen.split(",").map((item) => item.trim());
  const groups = groupsOf(schemas);
  const labelOf = (role: string) =>
    groups.flatMap(({ roles }) => roles).find(({ name }) => name === role)?.label ?? notRead;
  const pick = (index: number, role: string) =>
    onChange(
      columns
        .map((_, at) => (at === index ? role : (items[at] ?? "")))
        .join(",")
        .replace(/,+$/, ""),
    );

  return (
    <div class="table mapping" role="group" aria-label="The first rows" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(({ heading, role }, index) => {
              const value = items[index] || (role ?? skipped);
              return (
                <td key={index}>
                  <div
                    class={classes("field", value === skipped && "unread")}
                    data-label={labelOf(value)}
                  >
                    <select
                      aria-label={`Column ${index + 1}${heading && `, ${heading}`}`}
                      value={value}
                      onChange={(event) => pick(index, event.currentTarget.value)}
                    >
                      <option value={skipped}>{notRead}</option>
                      {groups.map(({ label, roles }) => (
                        <optgroup key={label} label={label}>
                          {roles.map(({ name, label }) => (
                            <option key={name} value={name}>
                              {label}
                            </option>
                          ))}
                        </optgroup>
                      ))}
                    </select>
                  </div>
                </td>
              );
            })}
          </tr>
          <tr>
            {columns.map(({ heading }, index) => (
              <th key={index} scope="col">
                <bdi>{heading || `Column ${index + 1}`}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {first_rows.map((row, position) => (
            <tr key={position}>
              {columns.map(({ role }, index) => (
                <td key={index} class={role ? undefined : "muted"}>
                  <bdi>{row[index]}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
