import { useState } from "preact/hooks";
import { words } from "../words";
import { Slider } from "./fields";

/** Cuts `total` items into pages of `size`. Gives the first item of the page chosen, and the control that chooses. */
export function usePages(total: number, size: number) {
  const [wanted, setPage] = useState(0);
  const lastPage = Math.max(0, Math.ceil(total / size) - 1);
  const page = Math.min(wanted, lastPage);
  const first = page * size;
  const label = words.common.page(first + 1, Math.min(total, first + size), total);
  const pager = lastPage > 0 && <Slider label={label} value={page} max={lastPage} onChange={setPage} />;
  return { first, pager };
}
