// The sheet on its way to a printer, or to a file.

import type { BoardFile } from "longrun";
import { render } from "preact";
import { download, svgText } from "../../ui/download";
import { playedFile } from "../store/game";
import { boardName } from "../store/naming";
import { Sheet } from "./sheet";

/** With no margin of its own, a page has no room for the browser's header and footer. */
const STYLE = `
  #paper { display: none }
  @page { size: portrait; margin: 0 }
  @media print {
    :root { color-scheme: light }
    body { background: none }
    body > :not(#paper) { display: none }
    #paper { display: block; padding-top: 12mm }
    #paper > svg { display: block; width: 186mm; height: 253mm; margin: auto }
  }`;

const paper = Object.assign(document.createElement("div"), { id: "paper" });

function setOutSheet(): void {
  const file = playedFile.peek();
  if (!file) return;
  render([<style key="style">{STYLE}</style>, <Sheet key="sheet" file={file} />], paper);
  document.body.append(paper);
}

export function printBoard(): void {
  setOutSheet();
  print();
}

/** Makes the browser's own Print give the board too, until the function that it returns is called. */
export function offerToPrint(): () => void {
  addEventListener("beforeprint", setOutSheet);
  return () => {
    removeEventListener("beforeprint", setOutSheet);
    paper.remove();
  };
}

export function downloadSheet(file: BoardFile): void {
  const holder = document.createElement("div");
  render(<Sheet file={file} />, holder);
  const svg = svgText(holder.firstChild as SVGSVGElement);
  render(null, holder);
  download(`${boardName(file)}.svg`, svg);
}
