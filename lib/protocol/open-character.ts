import browser from "webextension-polyfill";

export interface OpenCharacter {
  id: string;
  name?: string;
}

/** The character in the tab used last. The tabs are asked, because reading their addresses takes a permission. */
export async function findOpenCharacter(): Promise<OpenCharacter | undefined> {
  const tabs = await browser.tabs.query({ currentWindow: true, discarded: false });
  tabs.sort((a, b) => Number(b.active) - Number(a.active) || (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0));
  for (const { id } of tabs) {
    // Any tab that is not a sheet has nobody listening.
    const open =
      id &&
      (await browser.tabs.sendMessage<string, OpenCharacter | undefined>(id, "who").catch(() => undefined));
    if (open) return open;
  }
  return undefined;
}
