import type { VNode } from "preact";
import { DRUID } from "../characters";

/** A game's page, with a sheet in a frame beside the map: `/games/ID?character=ID&width=PX`. */
export function Maps(): VNode {
  const query = new URLSearchParams(location.search);
  return (
    <div class="practice-maps">
      <h1>Map</h1>
      <iframe
        title="Character sheet"
        src={`/characters/${Number(query.get("character") ?? DRUID)}?view=vtt`}
        width={query.get("width") ?? 400}
      />
    </div>
  );
}
