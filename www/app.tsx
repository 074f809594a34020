import type { FunctionComponent } from "preact";
import { EmptyBoard } from "./board/stage/empty-board";
import { BoardView } from "./board/view";
import { openView, write } from "./links/address";
import { settings, VIEWS, type View, view } from "./links/settings";
import { Footer } from "./ui/footer";
import { Icon } from "./ui/icon";
import { LanguageSwitch } from "./ui/language-switch";
import { Notices, notify } from "./ui/notices";
import { lazy, Problem } from "./ui/parts";
import { words } from "./words";
import type { Failure } from "./worker/protocol";

const COMPONENTS: Record<View, FunctionComponent> = {
  board: BoardView,
  dice: lazy(async () => (await import("./dice/view")).DiceView),
  compare: lazy(async () => (await import("./compare/view")).CompareView),
};

const currentSettings = () => settings[view.value].value;

async function linkAsText(isLink: Promise<boolean>): Promise<Blob> {
  if (!(await isLink)) throw new Error("These settings make no link.");
  return new Blob([location.href], { type: "text/plain" });
}

async function copyLink(): Promise<void> {
  const said = words.common.link;
  const isLink = write();
  const text = linkAsText(isLink);
  // WebKit opens its clipboard only within the click, so it is handed a promise.
  const copy = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  const [copying] = await Promise.allSettled([copy(), text]);
  if (!(await isLink)) notify(said.impossible, { about: currentSettings });
  else notify(copying.status === "fulfilled" ? said.copied : said.inAddressBar, { about: currentSettings });
}

function follow(event: MouseEvent, name: View): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void openView(name);
}

function Header() {
  return (
    <header>
      <h1>
        <img src="./icon.svg" alt="" width="26" height="26" />
        <span>Longrun</span>
      </h1>
      <nav aria-label={words.common.viewsLabel}>
        {VIEWS.map((name) => (
          <a
            key={name}
            href={`#/${name}`}
            aria-current={name === view.value ? "page" : undefined}
            onClick={(event) => follow(event, name)}
          >
            {words.common.views[name]}
          </a>
        ))}
      </nav>
      <LanguageSwitch />
      <button type="button" class="quiet" aria-label={words.common.link.copy} onClick={copyLink}>
        <Icon name="link" />
        <span>{words.common.link.copy}</span>
      </button>
    </header>
  );
}

function Waiting() {
  return view.value === "board" ? <EmptyBoard /> : null;
}

/** Every view needs the core. The frame does not, so it is drawn while that `isLoading`. */
export function App({ failure, isLoading }: { failure?: Failure; isLoading?: boolean }) {
  const Current = isLoading ? Waiting : COMPONENTS[view.value];
  return (
    <>
      <Header />
      <main>{failure ? <Problem failure={failure} /> : <Current />}</main>
      <Footer />
      <Notices />
    </>
  );
}
