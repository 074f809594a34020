import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Cell } from "../ui/csv";
import { IconButton } from "../ui/icon";
import { lazy, useWidth } from "../ui/parts";
import { Table, type TableData } from "../ui/table";
import { words } from "../words";
import { type Key, Legend } from "./legend";

export type { Key };

/** What the figures within it show, such as the dice and rules. It is written under their downloaded images. */
export const ImageCaption = createContext<string | undefined>(undefined);

const Downloads = lazy(async () => (await import("./downloads")).Downloads);

interface Props {
  title: string;
  keys?: (Key | false | undefined)[];
  table(): TableData;
  /** The table's figures as numbers, under a row of headings. */
  csv?(): Cell[][];
  /** Draws one `svg`. */
  children(width: number): ComponentChildren;
}

/** A chart with its title and legend, which can be read as a table or downloaded. */
export function Figure({ title, keys = [], table, csv, children }: Props) {
  const [ref, width] = useWidth<HTMLElement>();
  const [isTable, setTable] = useState(false);
  const [isDownloading, setDownloading] = useState(false);
  const caption = useContext(ImageCaption);
  const shownKeys = keys.filter((key) => !!key);
  return (
    <figure ref={ref}>
      <figcaption>
        <span>{title}</span>
        <span class="tools">
          <IconButton
            icon="table"
            label={words.common.showAsTable(title)}
            aria-pressed={isTable}
            onClick={() => setTable(!isTable)}
          />
          <IconButton
            icon="image"
            label={words.charts.download(title)}
            aria-pressed={isDownloading}
            onClick={() => setDownloading(!isDownloading)}
          />
        </span>
      </figcaption>
      {isDownloading && <Downloads picture={{ title, keys: shownKeys, caption, draw: children }} csv={csv} />}
      {isTable ? <Table label={title} {...table()} /> : width > 0 && children(width)}
      {!isTable && shownKeys.length > 0 && <Legend keys={shownKeys} />}
    </figure>
  );
}
