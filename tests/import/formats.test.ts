import { describe, expect, test } from "vitest";
import { readTables } from "../../lib/import";
import { brief, fixture, rowsOf } from "./helpers";

test.each(
  Object.entries({
    "foundry-old.json": [
      [
        "Frostbite",
        "2d4",
        "2..4|Numb Toes|You are slowed for 1d4 days.",
        "5..7|Chattering Teeth|Roll 1d6 | 1-3: stammer, 4-6: lisp.",
      ],
    ],
    "foundry-v13.json": [
      [
        "Bog Fever",
        "1d100",
        "1..60|The character hears frogs|The character hears frogs. Nobody else does.",
        "61..100|Marsh Cough|Lasts 1d10*10 hours.\nSee Reed Tea.",
      ],
    ],
    "roll20.json": [
      [
        "Tavern-Brawl",
        "1d37",
        "1..30|Chips a Tooth|You whistle when you Hide.",
        "31..37|Splits a Lip|Soup stings.",
      ],
    ],
    "table-export.txt": [
      ["Falls", "1d4", "1..3|Jarred Knee|slow for 1d4 days -- or more", "4..4|Grazed Palm|"],
    ],
    "fivetools.json": [
      [
        "Mine Hazards",
        "1d6",
        "1..5|Dust Lung|Make a DC 15 save until a heal is cast.",
        "6..6|Pinned Foot|You are flat.",
      ],
    ],
    "homebrew.md": [
      [
        "Deck Injuries",
        "1d4+1d6",
        "2..5|Rope Burn|You can't Climb.\nRemedy: Goose fat.",
        "6..10|Cracked Shin|You hobble.\nRemedy: A week ashore.",
      ],
      ["Below deck", "1d4", "1..3|Bumped Head|You see stars.", "4..4|Rat Bite|It itches."],
    ],
    "spreadsheet.csv": [
      [
        "Imported table",
        "1d4",
        "1..1|SINGED BROWS|You look surprised, always.",
        "2..2|BLISTERS|Your grip is poor (-1 STR).",
        "3..3|SMOKE COUGH|You can’t whisper.",
        "4..4|SCORCHED BOOTS|The soles are gone.",
      ],
    ],
    "document.txt": [
      [
        "Arena Wounds",
        "2d4",
        "2..2|Torn Ear|You mishear orders.",
        "3..4|Bent Nose|You snore.",
        "5..8|Sand in the Eyes|You squint until you wash.",
      ],
      [
        "Crowd Reactions",
        "1d100",
        "1..95|Jeers|the crowd throws fruit for 10 minutes.",
        "96..100|Cheers|you gain a fan.",
      ],
    ],
  }),
)("%s reads the same however it was saved", (name, tables) => {
  const text = fixture(name);
  expect(brief(text)).toEqual(tables);
  expect(brief(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(tables);
  expect(brief(text.replaceAll("  ", "\u00a0 "))).toEqual(tables);
});

describe("one table gives the same rows", () => {
  const A = "Sore Hip";
  const B = "Black Eye";
  const a = "You sit, then wince.";
  const b = "You squint.";
  test.each(
    Object.entries({
      "with semicolons": `d4;Name;Effect\n1-3;${A};${a}\n4;${B};${b}`,
      "with tabs": `D4\tINJURY\tEFFECT\n1–3\t${A}\t${a}\n4\t${B}\t${b}`,
      "with pipes": `d4|Name|Effect\n1-3|${A}|${a}\n4|${B}|${b}`,
      "with no header": `1-3,${A},"${a}"\n4,${B},${b}`,
      "under a title, with empty rows": `Wounds,,\nVersion,2,\n,,\nRoll,Name,Effect\n\n1-3,${A},"${a}"\n,,\n4,${B},${b}\n\nBy us, for us`,
      "with its columns and rows in another order": `Effect;Roll;Name\n${b};4;${B}\n${a};1-3;${A}`,
      "with an index column": `,Roll,Name,Effect\n0,1-3,${A},"${a}"\n1,4,${B},${b}`,
      "with min and max columns": `Min;Max;Name;Text\n1;3;${A};${a}\n4;4;${B};${b}`,
      "with weights": `Name;Weight;Text\n${A};3;${a}\n${B};1;${b}`,
      "with percentages": `d4;Chance;Name;Text\n1-3;75%;${A};${a}\n4;25%;${B};${b}`,
      "with labels in another language": `Wurf;Verletzung;Folge\n1-3;${A};${a}\n4;${B};${b}`,
      "with spaces before its quotes": `roll, name, text\n1-3, "${A}", "${a}"\n4, "${B}", "${b}"`,
      "with commas left unquoted": `roll,name,text\n1-3,${A},${a}\n4,${B},${b}`,
      "with open ends": `d4;Name;Text\n3 or less;${A};${a}\n4+;${B};${b}`,
      "with its header repeated": `d4;Name;Text\n1-3;${A};${a}\nd4;Name;Text\n4;${B};${b}`,
      "with descriptions below a tabbed table": `d4\tInjury\n1-3\t${A}\n4\t${B}\n\n${B}: ${b}\n${A}: ${a}`,
      "printed in two halves": `|d4|Injury|d4|Injury|\n|-|-|-|-|\n|1-3|${A}: ${a}|4|${B}: ${b}|`,
      "in a block quote": `> d4 | Injury\n> --|--\n> 1-3 | ***${A}.*** ${a}\n> 4 | <b>${B}</b><br>${b}`,
      "with an empty Markdown header": `|||\n|--|--|\n|d4|Injury|\n|1-3|${A}. ${a}|\n|4|${B}. ${b}|`,
      "with descriptions under headings": `|d4|Injury|\n|-|-|\n|1-3|${A}|\n|4|${B}|\n\n### ${B}\n\n${b}\n\n- **${A}.** ${a}`,
      "as HTML": `<table><tr><th>d4<th>Injury<tr><td>1&ndash;3<td><b>${A}</b> ${a}<tr><td>4<td>${B}:\n${b}</table>`,
      "with each name above its description": `### 1-3. ${A}\n\n${a}\n\n### 4. ${B}\n\n${b}\n\nMore rules.`,
      "as TableExport lines in a list": `- !import-table-item --T --${A}: ${a} --3 --\n!import-table-item --T --${B}: ${b}`,
      "as a list": `- 1–3: ${A} - ${a}\n- **4**: **${B}** ${b}`,
      "with single spaces": `d4 Chance Injury\n1, 2, 3 75% ${A}. ${a}\n4 25% ${B}. ${b}\nThat is all.`,
      "with wrapped lines": `d4 Injury\n1-3 ${A}. You sit,\nthen wince.\n4 ${B}. You\nsquint.\n\nMore rules.`,
      "with wrapped columns": `d4    Name    Effect\n----  ------  ------\n1-3   Sore    You sit,\n      Hip     then wince.\n4     Black   You squint.\n      Eye`,
      "with each cell on its own line": `d4\nResult\nEffect\n1-3\n${A}\n${a}\n4\n${B}\n${b}\n\nMore rules.`,
      "with blank lines between cells": `d4 Result\n\n1-3\n\n${A}. ${a}\n\n4\n\n${B}. ${b}\n\nMore rules.`,
      "with the roll repeated in its text": `d4;Injury\n1-3;1-3: ${A}: ${a}\n4;4 - ${B}: ${b}`,
      "with arrows": `1-3 -> ${A}: ${a}\n4 → ${B}: ${b}`,
      "with the die in its min and max labels": `d4 Lower;d4 Upper;Name;Text\n1;3;${A};${a}\n4;4;${B};${b}`,
      "with a subheading between its rows": `|d4|Name|Text|\n|-|-|-|\n|1-3|${A}|${a}|\n||Worse||\n|4|${B}|${b}|`,
      "over two pages": `Wounds\n|d4|Name|Text|\n|-|-|-|\n|1-3|${A}|${a}|\n\nPart 2 Combat\n\n|d4|Name|Text|\n|-|-|-|\n|4|${B}|${b}|`,
      "with a page number between its rows": `d4 Injury\n1-3 ${A}. ${a}\n27\n4 ${B}. ${b}`,
      "with numbered descriptions": `d4  Injury\n1-3  ${A}\n4  ${B}\n\nIn detail\n\n1-3. ${A}: ${a}\n4. ${B}: ${b}`,
    }),
  )("%s", (_, text) => {
    expect(brief(text)).toEqual([[expect.any(String), "1d4", `1..3|${A}|${a}`, `4..4|${B}|${b}`]]);
  });
});

test("a roll that starts again after a break starts a second table", () => {
  const tables = [
    ["Arms", "1d2", "1..1|Cut|", "2..2|Burn|"],
    ["Legs", "1d2", "1..1|Limp|", "2..2|Cramp|"],
  ];
  expect(brief("Arms\n1. Cut\n2. Burn\n\nLegs\n1. Limp\n2. Cramp")).toEqual(tables);
  expect(brief("Arms,\n1,Cut\n2,Burn\n,\nLegs,\n1,Limp\n2,Cramp")).toEqual(tables);
});

test("a wrapped line that starts with a number is not a row", () => {
  expect(
    rowsOf("d2 Injury\n1 Limp. You lose\n10 feet, and save at DC\n15. Then you fall.\n2 Scar. It shows."),
  ).toEqual(["1..1|Limp|You lose 10 feet, and save at DC 15. Then you fall.", "2..2|Scar|It shows."]);
});

test("a column for each damage type gives a table for each", () => {
  expect(brief("d2,Fire,Cold\n1-2,Blister,Chilblain")).toEqual([
    ["Fire", "1d2", "1..2|Blister|"],
    ["Cold", "1d2", "1..2|Chilblain|"],
  ]);
});

test("a short column beside named injuries is not their name", () => {
  expect(rowsOf("Roll|Injury|Injury Condition\n1|Limp: You lag.|Lesser")).toEqual([
    "1..1|Limp|You lag.\nInjury Condition: Lesser",
  ]);
});

test("a Foundry compendium gives each of its tables", () => {
  const line = fixture("foundry-old.json");
  expect(readTables(line + line).map(({ name }) => name)).toEqual(["Frostbite", "Frostbite"]);
});

test("an untitled table is named after its file", () => {
  expect(readTables(fixture("spreadsheet.csv"), "Fire.csv")[0].name).toBe("Fire");
});

test("a comment or a code fence around JSON is passed over", () => {
  const json = fixture("roll20.json");
  expect(brief(`// ours\n${json}`)).toEqual(brief(json));
  expect(brief(`\`\`\`json\n${json}\`\`\``)).toEqual(brief(json));
});

test("a word that was broken at its hyphen is whole again", () => {
  expect(rowsOf("d2 Injury\n1 Limp. No two-\nhanded grip.\n2 Scar. It shows.")[0]).toBe(
    "1..1|Limp|No two-handed grip.",
  );
});

test("the last row keeps its second paragraph, as the others do", () => {
  expect(
    rowsOf("d2\tName\tText\n1\tLimp\tYou lag.\nRest ends it.\n2\tScar\tIt shows.\nMagic ends it."),
  ).toEqual(["1..1|Limp|You lag. Rest ends it.", "2..2|Scar|It shows. Magic ends it."]);
});

test("a lone dash is an empty cell", () => {
  expect(rowsOf("d2;Name;Effect\n1;Scar;—\n2;Limp;You lag.")).toEqual(["1..1|Scar|", "2..2|Limp|You lag."]);
});

test("a caption names its table, and a wordy label gives its die", () => {
  expect(
    brief("Table 3-1: Wounds\nSee page 4\n\n|Roll 2d4 for each of your wounds|Name|\n|-|-|\n|1-8|Cut|"),
  ).toEqual([["Wounds", "2d4", "1..8|Cut|"]]);
});

test("a table of levels beside the injuries is not one to roll on", () => {
  const levels = "|Exhaustion level|Effect|\n|-|-|\n|1|Tired|\n|2|Spent|";
  expect(rowsOf(`${levels}\n\n|d2|Name|\n|-|-|\n|1-2|Cut|`)).toEqual(["1..2|Cut|"]);
});

test("a 5etools table in another's notes is read too", () => {
  const table = (caption, more) => ({
    type: "table",
    caption,
    colLabels: ["d2", "Name"],
    rows: [["1-2", "Cut"]],
    ...more,
  });
  const text = JSON.stringify(table("Outer", { outro: [table("Inner")] }));
  expect(readTables(text).map(({ name }) => name)).toEqual(["Outer", "Inner"]);
});

test("TableExport's older escape is two dashes", () => {
  expect(rowsOf("!import-table-item --T --Limp: slow[TABLEEXPORT:ESCAPE] or worse --1 --")).toEqual([
    "1..1|Limp|slow -- or worse",
  ]);
});
