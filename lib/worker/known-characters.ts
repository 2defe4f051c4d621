import { parseKey } from "../store/documents";
import { PLAY_PREFIX } from "../store/local-keys";
import type { LocalStore } from "../store/local-store";
import { isEmpty } from "../store/replica";
import { type LoadedCharacter, loadCharacter } from "./loaded-character";

/** Everyone with anything on this device, the forgotten too. */
export async function loadEveryone(store: LocalStore): Promise<LoadedCharacter[]> {
  const stored = (await store.documentKeys())
    .map(parseKey)
    .flatMap((named) => (named?.kind === "character" ? named.id : []));
  const ids = new Set([...stored, ...(await store.list(PLAY_PREFIX))]);
  return Promise.all([...ids].map((id) => loadCharacter(store, id)));
}

/** They are stored, or their sheet has been opened here. */
export function isKnown({ doc, state }: LoadedCharacter): boolean {
  return !isEmpty(doc.replica) || Boolean(state.facts.name);
}
