import { signal } from "@preact/signals";
import { words } from "../words";
import { firstClickOnly } from "./clicks";
import { IconButton } from "./icon";

interface Action {
  label: string;
  run(): void;
}

interface Notice {
  id: number;
  message: string;
  action?: Action;
}

const NOTICE_MILLISECONDS = 12_000;

/** The newest first. */
const notices = signal<Notice[]>([]);
const announcement = signal({ text: "", count: 0 });
let nextId = 0;

function dismiss(id: number): void {
  notices.value = notices.peek().filter((notice) => notice.id !== id);
}

/** Shows a message with a button, until one of them is used. Returns a function that takes it back. */
export function offer(message: string, action?: Action): () => void {
  const id = nextId++;
  const others = notices.peek().filter((notice) => notice.action || notice.message !== message);
  notices.value = [{ id, message, action }, ...others];
  return () => dismiss(id);
}

/** Shows a message for a while, or with an `undo` until it is dismissed. Returns a function that takes it back. */
export function notify(message: string, undo?: () => void): () => void {
  const takeBack = offer(message, undo && { label: words.common.undo, run: undo });
  if (!undo) setTimeout(takeBack, NOTICE_MILLISECONDS);
  return takeBack;
}

/** Tells screen readers alone. Live counters never come through here. */
export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
}

function NoticeRow({ id, message, action }: Notice) {
  const act = () => {
    dismiss(id);
    action?.run();
  };
  return (
    <div class="notice">
      <span>{message}</span>
      {action && (
        <button type="button" onClick={firstClickOnly(act)}>
          {action.label}
        </button>
      )}
      <IconButton icon="close" label={words.common.dismiss} onClick={firstClickOnly(() => dismiss(id))} />
    </div>
  );
}

export function Notices() {
  return (
    <aside aria-label={words.common.messages}>
      <div class="notices" role="status" aria-atomic="false">
        {notices.value.map((notice) => (
          <NoticeRow key={notice.id} {...notice} />
        ))}
      </div>
      <div class="unseen" aria-live="polite">
        {/* A new key, so that the same roll twice is read out twice. */}
        <p key={announcement.value.count}>{announcement.value.text}</p>
      </div>
    </aside>
  );
}
