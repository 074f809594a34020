import { signal } from "@preact/signals";
import { IconButton } from "./icon";

const notice = signal<{ message: string; undo?: () => void }>();
const announcement = signal({ text: "", count: 0 });

const NOTICE_MILLISECONDS = 12_000;
let timer: number | undefined;

function dismiss(): void {
  notice.value = undefined;
}

/** Shows a message for a while. One that can be undone stays until it is dismissed or replaced. */
export function notify(message: string, undo?: () => void): void {
  notice.value = { message, undo };
  clearTimeout(timer);
  if (!undo) timer = window.setTimeout(dismiss, NOTICE_MILLISECONDS);
}

/** Tells screen readers alone. Live counters never come through here. */
export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
}

export function Notices() {
  const shown = notice.value;
  const undo = () => {
    dismiss();
    shown?.undo?.();
  };
  return (
    <aside aria-label="Messages">
      <div role="status">
        {shown && (
          <div class="notice">
            <span>{shown.message}</span>
            {shown.undo && (
              <button type="button" onClick={undo}>
                Undo
              </button>
            )}
            <IconButton icon="close" label="Dismiss" onClick={dismiss} />
          </div>
        )}
      </div>
      <div class="unseen" aria-live="polite">
        {/* A new key, so that the same roll twice is read out twice. */}
        <p key={announcement.value.count}>{announcement.value.text}</p>
      </div>
    </aside>
  );
}
