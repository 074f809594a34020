import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { download } from "../ui/download";
import { IconButton } from "../ui/icon";
import { notify } from "../ui/notices";
import { useWidth } from "../ui/parts";
import { Table, type TableData } from "../ui/table";
import { words } from "../words";
import { imageOf } from "./image";

/** What the figures within it show, such as the dice and rules. It is written under their downloaded images. */
export const ImageCaption = createContext<string | undefined>(undefined);

/** A legend's entry: the class of its swatch, and its text. */
export type Key = [swatch: string, text: string];

export function ImageButton({ name, element }: { name: string; element: { current: HTMLElement | null } }) {
  const caption = useContext(ImageCaption);
  const save = async () => {
    try {
      download(`${name}.png`, await imageOf(element.current as HTMLElement, caption));
    } catch (error) {
      console.error(error);
      notify(words.common.imageFailed);
    }
  };
  return <IconButton icon="image" label={words.common.downloadImage(name)} onClick={save} />;
}

interface Props {
  title: string;
  keys?: (Key | false | undefined)[];
  table(): TableData;
  children(width: number): ComponentChildren;
}

/** A chart with its title and legend, which can be read as a table or saved as an image. */
export function Figure({ title, keys = [], table, children }: Props) {
  const [ref, width] = useWidth<HTMLElement>();
  const [isTable, setTable] = useState(false);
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
          <ImageButton name={title} element={ref} />
        </span>
      </figcaption>
      {isTable ? <Table label={title} {...table()} /> : width > 0 && children(width)}
      {!isTable && keys.length > 0 && (
        <div class="legend">
          {keys
            .filter((key) => !!key)
            .map(([swatch, text]) => (
              <span key={swatch}>
                <i class={swatch} />
                {text}
              </span>
            ))}
        </div>
      )}
    </figure>
  );
}
