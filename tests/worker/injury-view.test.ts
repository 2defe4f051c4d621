import { expect, test } from "vitest";
import { injuryView } from "../../lib/worker/injury-view";
import { massive } from "../rules/player";

test.each([1, 3])("a duration that was rolled as %i shows as that, and not as its dice", (rounds) => {
  const { character } = massive().add("minor-wound", rounds);
  const [time] = injuryView(character.injuries[0], character).cures;
  expect([time.text, time.progress?.text]).toEqual(["", `rounds 0 of ${rounds}`]);
});
