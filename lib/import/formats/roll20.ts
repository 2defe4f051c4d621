import { isObject, type JsonObject } from "../../input/json";
import { ImportError } from "../../input/limits";
import { type Draft, wordsOf } from "../draft";
import { checkRows } from "../limits";
import { fromTyped } from "../markup/inline";
import { plain } from "../markup/rich";
import { splitName } from "../naming";
import { weightedDraft } from "../weights";

export function roll20(node: JsonObject): Draft[] {
  if (typeof node.items !== "object" || node.items === null) return [];
  const items = Object.values(node.items);
  const isTable = "showplayers" in node || items.some((item) => isObject(item) && "weight" in item);
  if (!isTable) return [];
  checkRows(items.length);
  const weighted = items.map((item, index) => {
    const where = `Row ${index + 1}`;
    if (!isObject(item)) throw new ImportError(`${where} is not a table item, with a name and a weight.`);
    return { where, weight: item.weight, ...splitName(fromTyped(wordsOf(item.name))) };
  });
  return [weightedDraft(plain(wordsOf(node.name)), weighted)];
}
