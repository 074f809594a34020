// Files in and out of the page.

const IMAGE_MARGIN = 20;

export function download(name: string, content: Blob | string): void {
  const link = document.createElement("a");
  link.download = name.replace(/[^\p{L}\p{N}.]+/gu, "-").toLowerCase();
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function downloadImage(name: string, element: HTMLElement): Promise<void> {
  const { domToBlob } = await import("modern-screenshot");
  const backgroundColor = getComputedStyle(document.body).backgroundColor;
  const filter = (node: Node) => !(node instanceof Element && node.classList.contains("tools"));
  const [width, height] = [element.offsetWidth, element.offsetHeight].map((length) => length + 2 * IMAGE_MARGIN);
  const style = { margin: "0", padding: `${IMAGE_MARGIN}px`, width: `${width}px`, height: `${height}px` };
  download(
    `${name}.png`,
    await domToBlob(element, { scale: 2, width, height, style, backgroundColor, filter, font: false }),
  );
}

/** Text as editors and spreadsheets save it: UTF-8 or UTF-16, marked or not, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export async function readText(file: File, megabytes: number): Promise<string> {
  if (file.size > megabytes * 2 ** 20) throw new Error(`It is over the limit of ${megabytes} MB.`);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
