/** The icons that a board file may name. */
const ON_SQUARES = {
  arrow: "M4 12h15M13 6l6 6-6 6",
  bars: "M4 4h16v16H4zM9.3 4v16M14.7 4v16",
  bolt: "M13 3 5 14h6l-1 7 9-11h-6z",
  chest: "M4 11V9a4 4 0 0 1 4-4h8a4 4 0 0 1 4 4v10H4zM4 11h16M12 10v4",
  coin: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7l4 5-4 5-4-5z",
  drop: "M12 3c4 5 6 8 6 11.5a6 6 0 0 1-12 0C6 11 8 8 12 3",
  flag: "M6 21V4h12l-3 4 3 4H6",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  question: "M8 8.5a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.5v.01",
  train: "M6 6a3 3 0 0 1 3-3h6a3 3 0 0 1 3 3v11H6zM6 11h12M9 14v.01M15 14v.01M9 17l-2 4M15 17l2 4",
  goose:
    "M21 6.5 18 5a2.6 2.6 0 0 0-5 1c0 2.5 2 4 1 6-3 1.5-7 1-11-1 0 5 3 8 8 8 5 0 8-2.5 7.5-6-.3-2-2-4-1.5-6zM11 19v3h2.5",
  bridge: "M2 9c6-4 14-4 20 0v10h-4a6 6 0 0 0-12 0H2zM7 6.5V4M12 6V3M17 6.5V4",
  inn: "M3 11l9-8 9 8M5 10v10h14V10M10 20v-6h4v6",
  well: "M3 8l9-5 9 5zM6 8v7M18 8v7M12 8v4M4 15h16v6H4zM12 15v6",
  maze: "M10 21H3V3h18v18h-7v-4H7.5V7.5h9v5H12",
  skull: "M8 21v-4a8 8 0 1 1 8 0v4zM9 11v1M15 11v1M12 18v3",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  garden: "M7 4l2.5 2L12 3l2.5 3L17 4v4a5 5 0 0 1-10 0zM12 13v8M12 21c-4 0-7-2-7-5 4 0 7 2 7 5 0-3 3-5 7-5 0 3-3 5-7 5",
};

export const PATHS = {
  miss: "M7 3h10M7 21h10M8 3c0 6 8 12 8 18M16 3c0 6-8 12-8 18",
  replay: "M19.5 13a7.5 7.5 0 1 1-2.6-6.7M18 2.5V7h-4.5",
  stop: "M8.5 3h7L21 8.5v7L15.5 21h-7L3 15.5v-7zM8 12h8",
  finish: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8",
  ...ON_SQUARES,
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  again: ON_SQUARES.dice,
  close: "M6 6l12 12M18 6 6 18",
  tick: "M4 13l5 5L20 6",
  image: "M12 4v11M7 10l5 5 5-5M5 20h14",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
};

export type SquareIcon = keyof typeof ON_SQUARES;

export const isIcon = (name?: string): name is keyof typeof PATHS => !!name && Object.hasOwn(PATHS, name);

/** Draws nothing for an unknown name, since board files name icons too. */
export function Icon({ name }: { name?: string }) {
  if (!isIcon(name)) return null;
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({
  icon,
  label,
  ...rest
}: {
  icon: keyof typeof PATHS;
  label: string;
  onClick(event: MouseEvent): void;
  "aria-pressed"?: boolean;
}) {
  return (
    <button type="button" class="quiet square" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
