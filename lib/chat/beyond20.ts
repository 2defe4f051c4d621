/** Beyond20's events on the sheet, as its API guide describes them. Any script in the page can forge one. */
import * as v from "valibot";
import { D20_TOTALS } from "../rules/limits";

/** Firefox only. Without it, the page and other extensions can't read an event's detail. */
declare const cloneInto: (<T>(value: T, scope: Window) => T) | undefined;

export interface TabletopPost {
  name: string;
  message: string;
}

/** With no Beyond20, nobody hears it. Its greeting is not waited for, since that can come before we load. */
export function postToTabletop(character: string, { name, message }: TabletopPost): void {
  const speaker = { name, type: "Character", url: `${location.origin}/characters/${character}` };
  const roll = { action: "roll", type: "chat-message", roll: "0", name: "", whisper: 0, advantage: 0 };
  const posts = [{ ...roll, message, character: speaker }];
  const detail = typeof cloneInto === "function" ? cloneInto(posts, window) : posts;
  document.dispatchEvent(new CustomEvent("Beyond20_SendMessage", { detail }));
}

const SaveSchema = v.tuple([
  v.object({
    request: v.object({
      type: v.literal("saving-throw"),
      ability: v.string(),
      character: v.object({ id: v.union([v.string(), v.number()]) }),
    }),
    attack_rolls: v.array(
      v.object({
        total: v.pipe(v.number(), v.integer(), v.minValue(D20_TOTALS.low), v.maxValue(D20_TOTALS.high)),
        discarded: v.optional(v.unknown()),
      }),
    ),
  }),
]);

/** Hears this character's saves. One rolled twice with neither die discarded has no total yet. */
export function hearSaves(
  character: string,
  signal: AbortSignal,
  onSave: (ability: string, total: number) => void,
): void {
  const hear = (event: Event): void => {
    const save = v.safeParse(SaveSchema, (event as CustomEvent).detail);
    if (!save.success) return;
    const [{ request, attack_rolls }] = save.output;
    const [kept, another] = attack_rolls.filter(({ discarded }) => !discarded);
    if (kept && !another && String(request.character.id) === character)
      onSave(request.ability.toLowerCase(), kept.total);
  };
  document.addEventListener("Beyond20_rendered-roll", hear, { signal });
}
