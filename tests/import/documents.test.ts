import { expect, test } from "vitest";
import { readTables } from "../../lib/import";
import { brief, rowsOf } from "./helpers";

const html = (die, ...rows) =>
  `<table>\n<tr><th>${die}</th><th>Injury</th></tr>\n${rows.map((row) => `<tr><td>${row.replace(" ", "<td>")}`).join("\n")}\n</table>`;
const pipes = (name) => `|d2|Injury|\n|-|-|\n|1-2|${name}|`;
const namesOf = (text) => readTables(text).map(({ name }) => name);
const aboutOf = (text) => readTables(text).map(({ about }) => about);

test.each(
  Object.entries({
    "indented with tabs": `<body>\n<h2>\nFalls\n</h2>\n${html("d4", "1-2 Limp", "3-4 Scar")}`.replaceAll(
      "\n",
      "\n\t\t",
    ),
    "over a page break": `# Falls\n${html("d4", "1-2 Limp")}\n\n\\page\n\n${html("D4", "3-4 Scar")}`,
    "with no header on its second half": `# Falls\n${html("d4", "1-2 Limp")}<table><tr><td>3-4<td>Scar</table>`,
    "half in pipes and half in HTML": `# Falls\n|d4|Injury|\n|-|-|\n|1-2|Limp|\n\n${html("d4", "3-4 Scar")}`,
    "side by side":
      "<h3>Falls</h3><table><tr><th>d4<th>Injury<th>d4<th>Injury<tr><td>1-2<td>Limp<td>3-4<td>Scar</table>",
    "side by side with no header": "Falls\n1-2,Limp,3-4,Scar",
  }),
)("a table %s is one table, named by its heading", (_, text) => {
  expect(brief(text)).toEqual([["Falls", "1d4", "1..2|Limp|", "3..4|Scar|"]]);
});

test("Markdown headings name HTML tables, and a damage type above a title joins it", () => {
  expect(
    namesOf(`## Acid\n${html("d2", "1-2 Pit")}\n## Cold\n### Wounds\n${html("d2", "1-2 Chill")}`),
  ).toEqual(["Acid", "Cold: Wounds"]);
});

test("a description under an HTML table joins its row", () => {
  expect(rowsOf(`${html("d2", "1-2 Limp")}<p><b>Limp. </b>You\n lag.</p>`)).toEqual(["1..2|Limp|You lag."]);
});

test.each([
  ["nothing under it", "## Falls"],
  ["only a header", "## Falls\n|d2|Injury|\n|-|-|"],
  ["rolls with no words", "## Falls\n|d2|Injury|\n|-|-|\n|1||\n|2||"],
  ["an empty HTML table", `## Falls\n${html("d2")}`],
  ["a damage type's name and a note", "## Force\nTo be written."],
])("a heading with %s is named in a warning", (_, empty) => {
  const [title] = /\w+/.exec(empty);
  const text = `# Rules\n## When\nOn a fall.\n## Acid\n${pipes("Pit")}\n\n${empty}\n\n## Cold\n${pipes("Chill")}`;
  expect(readTables(text).map(({ name, warnings }) => [name, ...warnings])).toEqual([
    ["Acid", `The table "${title}" has no rows, and is left out.`],
    ["Cold"],
  ]);
});

test("a pasted page keeps each duration in its row", () => {
  const page =
    "d4 Injury Effect Duration\n1 Limp\nYou lag.\n1d8 Hours\n2 Scar\nIt shows.\n3 Days\n3 Cough\nYou wheeze.\n4 weeks\n4 Cut\nIt stings.\nUntil Treated\nPage 12";
  for (const text of [page, page.replaceAll("\n", "\n\n")]) {
    expect(rowsOf(text)).toEqual([
      "1..1|Limp|You lag.\nDuration: 1d8 Hours",
      "2..2|Scar|It shows.\nDuration: 3 Days",
      "3..3|Cough|You wheeze.\nDuration: 4 weeks",
      "4..4|Cut|It stings.\nDuration: Until Treated",
    ]);
  }
});

test.each(["1d6 Fire Damage", "Roll Twice", "2d4"])(
  "the line '%s' inside a table starts no other",
  (line) => {
    expect(brief(`d2 Injury\n1 Burn. It is bad.\n${line}\n2 Scar. It shows.`)).toEqual([
      ["Imported table", "1d2", `1..1|Burn|It is bad. ${line}`, "2..2|Scar|It shows."],
    ]);
  },
);

test("a table of durations is still a table", () => {
  expect(rowsOf("d2 Limb\n1 Arm\n2 Leg\n\nd2 Wait\n1 Day\n2 Weeks")).toHaveLength(4);
});

test.each(["3-Feb", "2-Mar", "Feb-03", "03. Feb", "02-mrz", "3-Feb-25"])(
  "the date %s was the range 2–3",
  (date) => {
    for (const text of [`d4,Name\n1,Cut\n${date},Burn\n4,Limp`, `1;Cut\n${date};Burn\n4;Limp`]) {
      expect(rowsOf(text)).toEqual(["1..1|Cut|", "2..3|Burn|", "4..4|Limp|"]);
      expect(readTables(text)[0].warnings).toEqual([expect.stringContaining(`"${date}" as 2–3`)]);
    }
  },
);

test.each(["d4,Name\n2-Jan,Cut\n4-Mar,Burn", "2-Jan\tCut\n4-Mar\tBurn", "2-Jan   Cut\n4-Mar   Burn"])(
  "a table whose every range became a date is read: %j",
  (text) => {
    expect(rowsOf(text)).toEqual(["1..2|Cut|", "3..4|Burn|"]);
  },
);

test.each(["2025-01-02", "1/2/25", "02.01.2025", "45659"])("the date %s is refused as one", (date) => {
  expect(() => readTables(`d4,Name\n${date},Cut\n3,Burn`)).toThrow(/^Line 2: .* turned it into a date/);
});

test.each([
  "1:\n  name: Limp\n2:\n  name: Scar",
  "---\nrows:\n- roll: 1\n  injury: Limp\n- roll: 2\n  injury: Scar",
  "# ours\n'1-2':\n    Title: Limp\n    text: |\n      You lag.",
  "1: {name: Limp}\n2: {name: Scar}",
])("YAML is refused by name: %j", (text) => {
  expect(() => readTables(text)).toThrow("This is YAML");
});

test.each([
  "1: Limp\n2: Scar",
  "- 1: Limp\n  Cure: rest\n- 2: Scar\n  Cure: magic",
  "### 1. Limp\n- Effect: slow\n  Cure: rest\n### 2. Scar\n- Effect: ugly\n  Cure: magic",
])("a list that only looks like YAML is read: %j", (text) => {
  expect(readTables(text)[0].rows.map(({ name }) => name)).toEqual(["Limp", "Scar"]);
});

test("a table is about the prose beside it and the prose for all tables, but not its rows' descriptions", () => {
  const text = [
    "---\ntags: rules\n---",
    "Roll on a **critical\nhit**.",
    `## Acid\nIt hisses.\n${pipes("Pit")}\nWash it off.\n\n**Pit.** It is deep.`,
    `## Cold\n${pipes("Chill")}`,
    "## Healing\nAny [spell](spells.md) ends these.",
  ].join("\n\n");
  expect(aboutOf(text)).toEqual([
    "Roll on a critical hit.\nAcid\nIt hisses.\nWash it off.\nHealing\nAny spell ends these.",
    "Roll on a critical hit.\nCold\nHealing\nAny spell ends these.",
  ]);
});

test.each([
  "Roll at 0 HP.\nd2,Name\n1,Cut\n2,Burn\n\nRest ends them.",
  "Roll at 0 HP.\nd2 Name\n1 Cut\n2 Burn\n\nRest ends them.",
  `<p>Roll at\n0 HP.</p>${html("d2", "1-2 Cut")}<p>Rest ends them.</p>`,
  JSON.stringify({
    formula: "1d2",
    description: "<p>Roll at 0 HP.</p><p>Rest ends them.</p>",
    results: [{ range: [1, 2], text: "Cut" }],
  }),
])("every format keeps the prose around its table: %j", (text) => {
  expect(aboutOf(text)).toEqual(["Roll at 0 HP.\nRest ends them."]);
});

test("long prose is cut between sentences, and what is nearest the table is kept", () => {
  const filler = "The road is long. ".repeat(500);
  const [about] = aboutOf(`${filler}Roll now.\n\n${pipes("Cut")}\n\nThen rest. ${filler}`);
  expect(about).toMatch(/^(The road is long\. )+Roll now\.\nThen rest\.( The road is long\.)+$/);
  expect(about.length).toBeLessThanOrEqual(4001);
});

test("a die that the document states once counts for every table that it fits", () => {
  const table = (name) => `## ${name}\n|#|Injury|\n|-|-|\n|2-16|Cut|\n`;
  const tables = readTables(`Roll 1d4+1d12.\n${table("Acid")}${table("Cold")}`);
  expect(tables.map(({ die, warnings }) => [die, ...warnings])).toEqual([["1d4+1d12"], ["1d4+1d12"]]);
});

test("a duration is told from a description that has no full stop", () => {
  expect(rowsOf("d2 Injury Duration\n1 Limp\nYou lag\nUntil Treated\n2 Scar\nIt shows\n2 Days")).toEqual([
    "1..1|Limp|You lag\nDuration: Until Treated",
    "2..2|Scar|It shows\nDuration: 2 Days",
  ]);
});
