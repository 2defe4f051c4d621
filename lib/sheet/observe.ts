/** Which parts of the page are watched. Once the HP box is found, updates elsewhere run no script. */
import { ABILITIES } from "../rulesets/terms";
import { findPassivePerception, findSave } from "./read-facts";
import { find } from "./selectors";

const CONTENT: MutationObserverInit = { subtree: true, childList: true, characterData: true };
const CLASS: MutationObserverInit = { attributeFilter: ["class"] };

export function observeBox(observer: MutationObserver, box?: HTMLElement): void {
  observer.disconnect();
  // The ids in the box change at every render, so only attributes that are read count.
  if (box) observer.observe(box, { ...CONTENT, attributeFilter: ["class", "readonly", "data-testid"] });
}

/** Until there is a box, it could appear anywhere. After that, only its ancestors can replace it. */
export function observeMounts(observer: MutationObserver, box?: HTMLElement): void {
  observer.disconnect();
  if (!box) observer.observe(document.body, { subtree: true, childList: true });
  for (let node = box?.parentElement; node; node = node.parentElement)
    observer.observe(node, { childList: true });
}

export function observeFacts(observer: MutationObserver): void {
  observer.disconnect();
  const parts: [HTMLElement | undefined, MutationObserverInit][] = [
    [find("sheet"), CLASS],
    [find("tidbits"), CLASS],
    [find("sidebar"), { attributeFilter: ["class", "style"] }],
    ...[
      find("name"),
      find("classes"),
      find("speed"),
      findPassivePerception(),
      ...ABILITIES.map(findSave),
    ].map((element): [HTMLElement | undefined, MutationObserverInit] => [element, CONTENT]),
  ];
  for (const [element, options] of parts) if (element) observer.observe(element, options);
}
