import { notify } from "./ui/notices";
import { words } from "./words";

/** Installs the service worker, and says when a newer one is waiting to take its place. */
export async function workOffline(): Promise<void> {
  // Without one, the page only loses working offline.
  const registration = await navigator.serviceWorker?.register("./sw.js").catch(() => undefined);
  if (!registration) return;
  const tell = () => {
    if (registration.waiting && registration.active) notify(words.common.updateWaiting, { isLasting: true });
  };
  const watch = () => registration.installing?.addEventListener("statechange", tell);
  registration.addEventListener("updatefound", watch);
  watch();
  tell();
}
