import { expect, test } from "vitest";
import { readTables } from "../../lib/import";
import { brief, foundryTable, rowsOf } from "./helpers";

const html = (...rows) =>
  `<table><tr><th>d6<th>Injury<th>Effect${rows.map((row) => `<tr>${row}`).join("")}</table>`;
const pipes = (...rows) => ["|d6|Injury|Effect|", "|-|-|-|", ...rows].join("\n");
const ROWS = ["1..3|Sore Hip|You sit, then wince.", "4..6|Black Eye|You squint."];

test.each(
  Object.entries({
    "with rowspan": html(
      "<td>1<td rowspan=3>Sore Hip<td rowspan=3>You sit, then wince.",
      "<td>2",
      "<td>3",
      "<td>4-6<td>Black Eye<td>You squint.",
    ),
    "with rowspan, counting down": html(
      "<td>4-6<td>Black Eye<td>You squint.",
      "<td>3<td rowspan=0>Sore Hip<td rowspan=0>You sit, then wince.",
      "<td>1-2",
    ),
    "with Homebrewery's carets": pipes(
      "|1|Sore Hip|You sit,|",
      "|2|^|then wince. ^|",
      "|3|^^|^^|",
      "|4-6|Black Eye|You squint.|",
    ),
  }),
)("cells that are merged down the rows %s are one row", (_, text) => {
  expect(rowsOf(text)).toEqual(ROWS);
});

test("a name that is merged over rows with effects of their own names each", () => {
  expect(rowsOf(html("<td>1-3<td rowspan=2>Limp<td>You lag.", "<td>4-6<td>You crawl."))).toEqual([
    "1..3|Limp|You lag.",
    "4..6|Limp|You crawl.",
  ]);
});

test("a roll that is merged over several lines is one row", () => {
  expect(rowsOf(html("<td rowspan=2>1-6<td rowspan=2>Limp<td>You lag.", "<td>You trip."))).toEqual([
    "1..6|Limp|You lag.\nEffect: You trip.",
  ]);
});

test("a cell across columns keeps later cells under their labels, and a row across the top is the title", () => {
  const text = `<table><tr><th colspan="100%">Falls<tr><th>d2<th>Injury<th>Effect<th>Cure
    <tr><td>1<td colspan=2>Winded<td>Rest<tr><td>2<td>Limp<td>You lag.<td>Magic</table>`;
  expect(brief(text)).toEqual([
    ["Falls", "1d2", "1..1|Winded|Cure: Rest", "2..2|Limp|You lag.\nCure: Magic"],
  ]);
});

test("Homebrewery's raised letters lose their carets", () => {
  expect(rowsOf(pipes("|1-6|Limp|Ends at the 2^nd^|"))).toEqual(["1..6|Limp|Ends at the 2nd"]);
});

test("Foundry results share a row wherever their ranges overlap", () => {
  const text = foundryTable("1d6", [
    [1, 6, "Shaken: you flinch."],
    [3, 4, "Limp: you lag."],
    [3, 4, "Scar"],
  ]);
  expect(rowsOf(text)).toEqual([
    "1..2|Shaken|you flinch.",
    "3..4|Shaken and Limp and Scar|Shaken: you flinch.\nLimp: you lag.",
    "5..6|Shaken|you flinch.",
  ]);
  expect(readTables(text)[0].warnings).toEqual([expect.stringContaining("Results overlap at 3–4")]);
});
