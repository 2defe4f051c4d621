import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { CharacterLink } from "../../lib/session/character-link";

export const LinkContext = createContext<CharacterLink | undefined>(undefined);

export function useLink(): CharacterLink {
  const link = useContext(LinkContext);
  if (!link) throw new Error("This view needs a character.");
  return link;
}

/** Asks the worker, and again whenever `key` changes. The last answer stands until the next arrives. */
export function useLatest<T>(
  ask: () => Promise<T>,
  key: string,
  attempt: (work: () => Promise<unknown>) => unknown,
): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    let wanted = true;
    attempt(() => ask().then((value) => wanted && setAnswer(value)));
    return () => {
      wanted = false;
    };
  }, [key]);
  return answer;
}

/** `useLatest` for one character, whose link shows what goes wrong. */
export function useAnswer<T>(ask: () => Promise<T>, key: string): T | undefined {
  const link = useLink();
  return useLatest(ask, key, (work) => link.attempt(work));
}
