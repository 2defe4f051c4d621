import type { VNode } from "preact";
import { skillModifier } from "./abilities";
import { layout } from "./layout";
import { BoxBackground, cssModule } from "./markup";
import { character, settings } from "./store";

const css = cssModule("sEn+5");

function passives(): [skill: string, score: number][] {
  return [
    ["Perception", character().passivePerception],
    ["Investigation", 10 + skillModifier("Investigation", "int")],
    ["Insight", 10 + skillModifier("Insight", "wis")],
  ];
}

function SavedSenses(): VNode {
  return (
    <div class="ct-senses">
      <div class="ct-senses__callouts">
        {passives().map(([skill, score]) => (
          <div class="ct-senses__callout">
            <BoxBackground />
            <div class="ct-senses__callout-value">{score}</div>
            <div class="ct-senses__callout-label">Passive {skill}</div>
          </div>
        ))}
      </div>
      <div class="ct-senses__summary">Darkvision 60 ft.</div>
    </div>
  );
}

/** What a phone's rows hold is not known, so here their parts have no class to lean on. */
function LaterSenses(): VNode {
  return (
    <div>
      {passives().map(([skill, score]) =>
        layout.value === "mobile" ? (
          <div class={css("minimalItem")}>
            <span>{score}</span>
            <span>{skill}</span>
          </div>
        ) : (
          <div class={css("callout")}>
            <div class={css("calloutValue")}>{score}</div>
            <div class={css("calloutLabel")}>Passive {skill}</div>
          </div>
        ),
      )}
    </div>
  );
}

export function Senses(): VNode {
  return (
    <section class="ct-senses-box practice-box">
      <h2>Senses</h2>
      {settings.value.senses === "saved" ? <SavedSenses /> : <LaterSenses />}
    </section>
  );
}
