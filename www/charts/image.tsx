// A drawing as a file that stands alone, in light colours on white.

import { type ComponentChildren, render } from "preact";
import { download, svgText } from "../ui/download";
import { Frame, type Labels } from "./frame";

const WIDTH = 720;
const PNG_SCALE = 2;
const INHERITED = [
  ...["fill", "fill-opacity", "paint-order"],
  ...["stroke", "stroke-opacity", "stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin"],
  ...["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"],
];

export interface Picture extends Labels {
  /** Gives one `svg`, with its width and height. */
  draw(width: number): ComponentChildren;
}

/** What the page's styles do to an element, as attributes, which every drawing program reads. */
function looksOf(element: Element, isRoot: boolean): [string, string][] {
  const own = getComputedStyle(element);
  const parents = getComputedStyle(element.parentElement as Element);
  const isOwn = (name: string) => isRoot || own.getPropertyValue(name) !== parents.getPropertyValue(name);
  const names = [...INHERITED.filter(isOwn), ...(own.opacity === "1" ? [] : ["opacity"])];
  return names.map((name) => [name, own.getPropertyValue(name)]);
}

function standAlone(svg: SVGSVGElement): string {
  const elements = [svg, ...svg.querySelectorAll("*")];
  const looks = elements.map((element) => looksOf(element, element === svg));
  elements.forEach((element, index) => {
    for (const name of ["class", "style", ...INHERITED]) element.removeAttribute(name);
    for (const [name, value] of looks[index]) element.setAttribute(name, value);
  });
  return svgText(svg);
}

function svgOf({ draw, ...labels }: Picture): string {
  const paper = document.body.appendChild(document.createElement("div"));
  paper.className = "picture";
  try {
    render(draw(WIDTH), paper);
    const drawing = paper.querySelector("svg")?.cloneNode(true) as SVGSVGElement;
    const [width, height] = ["width", "height"].map((name) => Number(drawing.getAttribute(name)));
    render(<Frame {...labels} width={width} height={height} />, paper);
    drawing.setAttribute("overflow", "visible");
    paper.querySelector(".slot")?.append(drawing);
    return standAlone(paper.firstElementChild as SVGSVGElement);
  } finally {
    render(null, paper);
    paper.remove();
  }
}

async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_SCALE * image.width, PNG_SCALE * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export async function savePicture(picture: Picture, format: "svg" | "png", name: string): Promise<void> {
  const svg = svgOf(picture);
  download(`${name}.${format}`, format === "svg" ? svg : await pngOf(svg));
}
