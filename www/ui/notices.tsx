// One notice at a time, in a bar at the foot of the page, for as long as it is true.

import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../words";
import { language } from "../words/language";
import { firstClickOnly } from "./clicks";
import { IconButton } from "./icon";

interface Terms {
  undo?(): void;
  /** Reads the signals that the notice speaks of. It ends when this gives another value, so no undo loses later work. */
  about?(): unknown;
  /** It is never ended by time alone. */
  isLasting?: boolean;
}

interface Notice extends Terms {
  message: string;
}

const SECONDS = { plain: 8, withUndo: 20 };

const shown = signal<Notice>();
const announcement = signal({ text: "", count: 0 });

export function endNotice(): void {
  shown.value = undefined;
}

/** Takes the place of the notice on show. Call it after the change that it tells of. */
export function notify(message: string, terms: Terms = {}): void {
  const notice = { message, ...terms };
  const [subject, spoken] = [terms.about?.(), language.peek()];
  shown.value = notice;
  effect(function () {
    if (shown.value !== notice) this.dispose();
    else if (terms.about?.() !== subject || language.value !== spoken) endNotice();
  });
}

/** Tells screen readers alone. Live counters never come through here. */
export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
}

/** Ends the notice in good time, but not while it is pointed at or has the focus. */
function timeOut({ undo, isLasting }: Notice, bar: HTMLElement): () => void {
  const endIfUnused = () => isLasting || bar.matches(":hover, :focus-within") || endNotice();
  const timer = setInterval(endIfUnused, 1000 * (undo ? SECONDS.withUndo : SECONDS.plain));
  return () => clearInterval(timer);
}

/** Lengthens the page by the bar, and scrolls the control in use out from under it. */
function makeRoom(bar: HTMLElement): () => void {
  const { style } = document.documentElement;
  style.setProperty("--notice", `${bar.offsetHeight}px`);
  const control = document.activeElement?.closest("button, input, select")?.getBoundingClientRect();
  const covered = control && control.top < innerHeight ? control.bottom - bar.getBoundingClientRect().top : 0;
  if (covered > 0) scrollBy(0, covered);
  return () => style.removeProperty("--notice");
}

function Bar({ notice }: { notice: Notice }) {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => makeRoom(bar.current as HTMLElement), [notice]);
  useLayoutEffect(() => timeOut(notice, bar.current as HTMLElement), [notice]);
  const undo = () => {
    endNotice();
    notice.undo?.();
  };
  return (
    <div class="notice" ref={bar}>
      <span>{notice.message}</span>
      {notice.undo && (
        <button type="button" onClick={firstClickOnly(undo)}>
          {words.common.undo}
        </button>
      )}
      <IconButton icon="close" label={words.common.dismiss} onClick={firstClickOnly(endNotice)} />
    </div>
  );
}

export function Notices() {
  return (
    <aside aria-label={words.common.messages}>
      <div role="status">{shown.value && <Bar notice={shown.value} />}</div>
      <div class="unseen" aria-live="polite">
        {/* A new key, so that the same roll twice is read out twice. */}
        <p key={announcement.value.count}>{announcement.value.text}</p>
      </div>
    </aside>
  );
}
