import { render } from "preact";
import { App } from "./app";
import { followAddress } from "./links/address";
import { loadCore } from "./worker/core";
import { asFailure } from "./worker/protocol";
import "./styles/index.css";

async function start(root: HTMLElement): Promise<void> {
  try {
    await loadCore();
  } catch (error) {
    render(<App failure={{ message: `Longrun cannot start. ${asFailure(error).message}` }} />, root);
    return;
  }
  await followAddress();
  render(<App />, root);
  // Without it the page only loses working offline.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("./sw.js").catch(() => {});
}

void start(document.getElementById("app") as HTMLElement);
