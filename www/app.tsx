import type { FunctionComponent } from "preact";
import { BoardView } from "./board/view";
import { openView, write } from "./links/address";
import { type View, view } from "./links/settings";
import { Icon } from "./ui/icon";
import { Notices, notify } from "./ui/notices";
import { lazy, Problem } from "./ui/parts";
import type { Failure } from "./worker/protocol";

const VIEWS: Record<View, [title: string, FunctionComponent]> = {
  board: ["Board", BoardView],
  dice: ["Dice", lazy(async () => (await import("./dice/view")).DiceView)],
  compare: ["Compare", lazy(async () => (await import("./compare/view")).CompareView)],
};

async function copyLink(): Promise<void> {
  if (!(await write())) {
    notify("These settings have an error or are too large for a link. A board can be downloaded as a file.");
    return;
  }
  try {
    await navigator.clipboard.writeText(location.href);
    notify("Link copied. It opens this view with these settings.");
  } catch {
    notify("The address bar now holds the link: copy it from there.");
  }
}

function follow(event: MouseEvent, name: View): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void openView(name);
}

export function App({ failure }: { failure?: Failure }) {
  const [, Current] = VIEWS[view.value];
  return (
    <>
      <header>
        <h1>
          <img src="./icon.svg" alt="" width="26" height="26" />
          <span>Longrun</span>
        </h1>
        <nav aria-label="Views">
          {(Object.keys(VIEWS) as View[]).map((name) => (
            <a
              key={name}
              href={`#/${name}`}
              aria-current={name === view.value ? "page" : undefined}
              onClick={(event) => follow(event, name)}
            >
              {VIEWS[name][0]}
            </a>
          ))}
        </nav>
        <button type="button" class="quiet" aria-label="Copy link" onClick={copyLink}>
          <Icon name="link" />
          <span>Copy link</span>
        </button>
      </header>
      <main>{failure ? <Problem failure={failure} /> : <Current />}</main>
      <footer>
        Everything runs in your browser, and nothing is sent anywhere. Monopoly is a trademark of Hasbro, which has no
        connection with Longrun.
      </footer>
      <Notices />
    </>
  );
}
