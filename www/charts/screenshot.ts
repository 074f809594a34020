const MARGIN = 20;

const isTool = (node: Node) => node instanceof Element && node.classList.contains("tools");

function captionFor(element: HTMLElement, text: string): HTMLElement {
  const caption = document.createElement("p");
  const { color, fontFamily } = getComputedStyle(document.body);
  caption.textContent = text;
  // Inline, since the picture is drawn without the page's stylesheets.
  Object.assign(caption.style, {
    width: `${element.offsetWidth}px`,
    margin: "0",
    paddingTop: "12px",
    color,
    font: `13px / 1.4 ${fontFamily}`,
    overflowWrap: "anywhere",
  });
  return caption;
}

function heightOf(caption: HTMLElement): number {
  document.body.append(caption);
  const height = caption.offsetHeight;
  caption.remove();
  return height;
}

/** A PNG of the element without its buttons, and with `text` written beneath it. */
export async function imageOf(element: HTMLElement, text?: string): Promise<Blob> {
  const { domToBlob } = await import("modern-screenshot");
  const caption = text ? captionFor(element, text) : undefined;
  const captionHeight = caption ? heightOf(caption) : 0;
  const width = element.offsetWidth + 2 * MARGIN;
  const height = element.offsetHeight + captionHeight + 2 * MARGIN;
  return domToBlob(element, {
    scale: 2,
    width,
    height,
    style: {
      boxSizing: "border-box",
      position: "relative",
      inset: "0",
      margin: "0",
      padding: `${MARGIN}px ${MARGIN}px ${MARGIN + captionHeight}px`,
      width: `${width}px`,
      height: `${height}px`,
    },
    backgroundColor: getComputedStyle(document.body).backgroundColor,
    filter: (node) => !isTool(node),
    font: false,
    onCloneNode(copy) {
      if (!caption) return;
      Object.assign(caption.style, { position: "absolute", left: `${MARGIN}px`, bottom: `${MARGIN}px` });
      copy.appendChild(caption);
    },
  });
}
