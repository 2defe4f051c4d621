import { ImportError } from "../../input/limits";
import { type Draft, tally } from "../draft";
import { checkRows } from "../limits";
import { fromTyped } from "../markup/inline";
import { plain } from "../markup/rich";
import { splitName } from "../naming";
import { type Weighted, weightedDraft } from "../weights";

/** TableExport writes `--` as `<%%-%%>` or `[TABLEEXPORT:ESCAPE]`, and other characters by their code: `[` is `<%%91%%>`. */
function unescaped(field: string): string {
  return field
    .replaceAll("[TABLEEXPORT:ESCAPE]", " --")
    .replace(/<%%(-|\d{1,5})%%>/g, (_, code: string) =>
      code === "-" ? "--" : String.fromCharCode(Number(code)),
    )
    .trim();
}

/** The chat commands of Roll20's TableExport script. */
export function tableExport(text: string): Draft[] {
  const tables = new Map<string, Weighted[]>();
  text.split("\n").forEach((line, index) => {
    const [command = "", ...fields] = line.trim().split(/\s--/);
    if (fields.length === 0 || !/!import-table-item\s*$/i.test(command)) return;
    const where = `Line ${index + 1}`;
    const [table, words, weight] = fields.map(unescaped);
    if (table === undefined || words === undefined) {
      throw new ImportError(`${where}: write an item as !import-table-item --Table --Text --Weight --`);
    }
    const items = tables.get(table) ?? [];
    tables.set(table, items);
    checkRows(items.push({ where, weight, ...splitName(fromTyped(words)) }));
  });
  return tally()([...tables].map(([name, items]) => weightedDraft(plain(name), items)));
}
