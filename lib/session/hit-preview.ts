/**
 * Asks the worker about a hit while its amount is being typed. That wakes the worker, and lets the prompt
 * be drawn in the same frame as the sheet's new HP.
 */
import { dequal as same } from "dequal/lite";
import { nanoid } from "nanoid";
import { call } from "../protocol/call";
import type { CharacterRequest } from "../protocol/request";
import type { View } from "../protocol/view";

interface Preview {
  request: CharacterRequest;
  /** The view that it follows from. */
  from?: View;
  view?: View;
}

export const newRequestId = (): string => nanoid(8);

export class HitPreview {
  private last?: Preview;

  async ask(request: Omit<CharacterRequest, "id">, from?: View): Promise<void> {
    const preview: Preview = { request: { ...request, id: newRequestId() }, from };
    this.last = preview;
    // Whatever is wrong will be said if the hit is entered.
    preview.view = await call("previewRequest", preview.request).catch(() => undefined);
  }

  /** The prompt that this very command opens, and the id to send it under. Any request uses the preview up. */
  take(command: CharacterRequest["command"], now?: View): { id: string; view: View } | undefined {
    const { request, from, view } = this.last ?? {};
    this.last = undefined;
    if (request && view?.prompt && from === now && same(request.command, command))
      return { id: request.id, view };
    return undefined;
  }
}
