import { render } from "preact";
import { App } from "./app";
import { followAddress } from "./links/address";
import { workOffline } from "./offline";
import { sayLanguageNotFetched } from "./ui/language-switch";
import { words } from "./words";
import { speakPreferred } from "./words/language";
import { loadCore } from "./worker/core";
import { asFailure } from "./worker/protocol";
import "./styles/index.css";

async function start(root: HTMLElement): Promise<void> {
  const worded = speakPreferred().catch(sayLanguageNotFetched);
  const framed = worded.then(followAddress).then(() => render(<App isLoading />, root));
  try {
    await loadCore().finally(() => framed);
  } catch (error) {
    render(<App failure={{ message: words.common.cannotStart(asFailure(error).message) }} />, root);
    return;
  }
  render(<App />, root);
  // The single file has nothing to fetch, and so needs no service worker.
  if (import.meta.env.MODE === "production") await workOffline();
}

void start(document.getElementById("app") as HTMLElement);
