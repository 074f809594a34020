// The sheet as a table, marked with what is tested, and the controls that change that.

import type { Layout, Role, Split } from "../sheets/layout";
import { Select, Slider, Switch } from "../ui/fields";
import { words } from "../words";
import type { SheetView } from "../worker/sheet-jobs";
import { chooseLayout, PAGE_ROWS, setCounted, setRole, shownRows, showRows } from "./sheet-store";

interface Props {
  view: SheetView;
  /** The layout in force, which `view` may not have caught up with. */
  layout: Layout;
}

const ROLES: Role[] = ["ignored", "throws", "outcome", "count", "inOrder", "name"];
const SPLITS: Split[] = ["pooled", "columns", "names", "rows", "blocks", "added"];
const NONE = -1;

function Filter({ view, layout }: Props) {
  const say = words.sheets.table;
  const { keep } = layout;
  const columns = layout.roles
    .slice(0, view.shownColumns)
    .map((_, column) => [column, view.headings[column] || words.sheets.reading.test.column(column + 1)] as const);
  const values = view.filterValues.map((value, index) => [index, value || say.blank] as const);
  const filterBy = (keep: Layout["keep"]) => chooseLayout({ ...layout, keep });
  return (
    <>
      <Select
        label={say.keepColumn}
        value={keep?.column ?? NONE}
        choices={[[NONE, say.keepAll], ...columns]}
        onChange={(column) => filterBy(column === NONE ? undefined : { column })}
      />
      {keep && (
        <Select
          label={say.keepValue}
          value={keep.value === undefined ? NONE : view.filterValues.indexOf(keep.value)}
          choices={[[NONE, say.anyValue], ...values]}
          onChange={(index) => filterBy({ column: keep.column, value: view.filterValues[index] })}
        />
      )}
    </>
  );
}

function Controls({ view, layout }: Props) {
  const say = words.sheets.table;
  const splits = SPLITS.filter((split) => split !== "names" || layout.roles.includes("name"));
  const lines = view.topLines.map((line, index) => [index, words.sheets.reading.test.line(line)] as const);
  return (
    <div class="fields">
      <Select
        label={say.split}
        value={layout.split}
        choices={splits.map((split) => [split, say.splits[split]] as const)}
        onChange={(split) => chooseLayout({ ...layout, split })}
      />
      <Select
        label={say.headingRow}
        value={layout.headingRow}
        choices={[[NONE, say.noHeadings], ...lines]}
        onChange={(headingRow) => chooseLayout({ ...layout, headingRow })}
      />
      <Filter view={view} layout={layout} />
    </div>
  );
}

function RoleChoice({ layout, column }: { layout: Layout; column: number }) {
  const say = words.sheets.table;
  return (
    <select
      aria-label={say.role(column + 1)}
      value={layout.roles[column]}
      onChange={(event) => setRole(layout, column, ROLES[event.currentTarget.selectedIndex])}
    >
      {ROLES.map((role) => (
        <option key={role} value={role}>
          {say.roles[role]}
        </option>
      ))}
    </select>
  );
}

function SheetRow({ row, roles, layout }: { row: SheetView["rows"][number]; roles: Role[]; layout: Layout }) {
  const say = words.sheets.table;
  const { index, line, cells, omission } = row;
  const isCounted = !omission || omission.isPartial;
  return (
    <tr class={isCounted ? undefined : "omitted"}>
      <th scope="row">
        <label>
          <input
            type="checkbox"
            aria-label={say.counts(line)}
            checked={layout.overrides?.[index] ?? isCounted}
            disabled={index === layout.headingRow}
            onChange={(event) => setCounted(layout, index, event.currentTarget.checked)}
          />
          {line}
        </label>
      </th>
      {roles.map((role, column) => (
        <td key={column} class={`role-${role}`}>
          {cells[column]}
        </td>
      ))}
      <td class="why">{omission && say.reasons[omission.reason]}</td>
    </tr>
  );
}

function Pages({ listedRows }: { listedRows: number }) {
  const { first, onlyOmitted } = shownRows.value;
  if (listedRows <= PAGE_ROWS) return null;
  return (
    <Slider
      label={words.common.page(first + 1, Math.min(listedRows, first + PAGE_ROWS), listedRows)}
      value={first / PAGE_ROWS}
      max={Math.ceil(listedRows / PAGE_ROWS) - 1}
      onChange={(page) => showRows(page * PAGE_ROWS, onlyOmitted)}
    />
  );
}

export function SheetTable({ view, layout }: Props) {
  const say = words.sheets.table;
  const roles = layout.roles.slice(0, view.shownColumns);
  const { onlyOmitted } = shownRows.value;
  return (
    <>
      <section class="table sheet" aria-label={say.label}>
        <table>
          <thead>
            <tr>
              <th scope="col">{say.line}</th>
              {roles.map((role, column) => (
                <th key={column} scope="col" class={`role-${role}`}>
                  <RoleChoice layout={layout} column={column} />
                </th>
              ))}
              <th scope="col" class="why">
                {say.why}
              </th>
            </tr>
          </thead>
          <tbody>
            {view.rows.map((row) => (
              <SheetRow key={row.index} row={row} roles={roles} layout={layout} />
            ))}
          </tbody>
        </table>
      </section>
      {roles.length < layout.roles.length && (
        <small class="muted">{say.moreColumns(roles.length, layout.roles.length)}</small>
      )}
      <div class="row">
        <Pages listedRows={view.listedRows} />
        {(view.omitted.length > 0 || onlyOmitted) && (
          <Switch label={say.onlyOmitted} value={onlyOmitted} onChange={(isOn) => showRows(0, isOn)} />
        )}
      </div>
      <Controls view={view} layout={layout} />
    </>
  );
}
