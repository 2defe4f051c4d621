/** How the extension's own pages read and change what is stored. */
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { browser } from "wxt/browser";

/** The last thing that went wrong. `Page` shows it. */
export const trouble = signal<string | undefined>(undefined);

/** Says whether all went well. */
export async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    trouble.value = error instanceof Error ? error.message : String(error);
    return false;
  }
}

/** Looks now, and whenever storage changes, here or on another device. Gives the way to stop. */
export function watchStorage(look: () => Promise<unknown>): () => void {
  // A page left open behind the sheet must not compete with a hit for the worker.
  const lookIfSeen = (): void => void (document.hidden || attempt(look));
  void attempt(look);
  browser.storage.onChanged.addListener(lookIfSeen);
  document.addEventListener("visibilitychange", lookIfSeen);
  return () => {
    browser.storage.onChanged.removeListener(lookIfSeen);
    document.removeEventListener("visibilitychange", lookIfSeen);
  };
}

/** The worker's latest answer. */
export function useStored<T>(ask: () => Promise<T>): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let latest = 0;
    return watchStorage(async () => {
      const turn = ++latest;
      const answer = await ask();
      if (turn === latest) setValue(answer);
    });
  }, []);
  return value;
}
