/** What the script on the sheet may ask of the worker. */

import * as v from "valibot";
import type { TabletopPost } from "../chat/beyond20";
import type { HeardRoll } from "../dice/parse-roll";
import type { Casting } from "../language/kind";
import type { Scar } from "../rules/character";
import type { LogEntry } from "../rules/game";
import type { magicFor } from "../rules/treatments";
import { Flag, whole } from "../rulesets/values";
import type { ArgumentSchemas } from "./messages";
import { CharacterId, type CharacterReply, type CharacterRequest, CharacterRequestSchema } from "./request";
import type { View } from "./view";

export const PanelSchema = v.object({
  open: v.optional(v.boolean(), false),
  side: v.optional(v.picklist(["left", "right"]), "right"),
});
export type PanelPlace = v.InferOutput<typeof PanelSchema>;

export interface History {
  log: Omit<LogEntry, "trace">[];
  scars: Scar[];
}

export interface CastingPreview {
  id: string;
  name: string;
  does: ReturnType<typeof magicFor>["does"];
}

export interface Catalogue {
  id: string;
  name: string;
  injuries: { id: string; name: string; text: string }[];
}

export interface SheetApi {
  handleRequest(request: CharacterRequest): Promise<CharacterReply>;
  /** Works out a hit while its amount is still being typed, which also wakes the worker. */
  previewRequest(request: CharacterRequest): Promise<View | undefined>;
  /** Newest first. */
  history(character: string): Promise<History>;
  previewCasting(character: string, casting: Casting): Promise<CastingPreview[]>;
  /** Every injury that can be added by hand, by ruleset. */
  catalogue(): Promise<Catalogue[]>;
  /** An event as text for any chat. Without one, the current injuries. */
  asText(character: string, event?: string): Promise<string>;
  asTabletopPost(character: string, event: string): Promise<TabletopPost>;
  heldPosts(character: string, choice: "retry" | "discard"): Promise<void>;
  /** A message from the sheet's dice, if it is a roll of this character's. With it comes a fair d20. */
  readRoll(character: string, json: string): Promise<{ roll?: HeardRoll; spare: number }>;
  panelPlace(): Promise<PanelPlace>;
  placePanel(place: PanelPlace): Promise<void>;
}

export const SHEET_ARGUMENTS: ArgumentSchemas<SheetApi> = {
  handleRequest: v.tuple([CharacterRequestSchema]),
  previewRequest: v.tuple([CharacterRequestSchema]),
  history: v.tuple([CharacterId]),
  previewCasting: v.tuple([
    CharacterId,
    v.object({ level: whole(1, 9), duringRest: Flag, spell: v.optional(v.string()) }),
  ]),
  catalogue: v.tuple([]),
  asText: v.tuple([CharacterId, v.optional(v.string())]),
  asTabletopPost: v.tuple([CharacterId, v.string()]),
  heldPosts: v.tuple([CharacterId, v.picklist(["retry", "discard"])]),
  readRoll: v.tuple([CharacterId, v.string()]),
  panelPlace: v.tuple([]),
  placePanel: v.tuple([PanelSchema]),
};
