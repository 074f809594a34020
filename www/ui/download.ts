export function download(name: string, content: Blob | string): void {
  const link = document.createElement("a");
  link.download = name.replace(/[^\p{L}\p{N}.]+/gu, "-").toLowerCase();
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** XML allows no control characters, and a name may hold any. */
export const svgText = (svg: SVGSVGElement): string =>
  new XMLSerializer().serializeToString(svg).replace(/\p{Cc}/gu, " ");
