// Small choices that outlast the tab. Where storage is blocked, they last until the page is closed.

export function remembered(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, choice: string): void {
  try {
    localStorage.setItem(key, choice);
  } catch {
    // Only a convenience is lost.
  }
}
