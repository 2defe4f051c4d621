import type { Span } from "../../rulesets/dice";
import { type Draft, isObject, type JsonObject, type Wording, weightedDraft, wordsOf } from "../draft";
import { checkRows, ImportError } from "../limits";
import { fromHtml } from "../markup/html";
import { plain, type Rich } from "../markup/rich";
import { resolveTags } from "../markup/tags";
import { splitName } from "../naming";

function fromFoundry(html: unknown): Rich {
  return resolveTags(fromHtml(wordsOf(html)));
}

/** Up to v12 a result has only `text`. From v13 it has a `name`, often empty, and a `description`. */
function wordingOf(result: JsonObject): Wording {
  const body = fromFoundry(result.description || result.text);
  const name = resolveTags(wordsOf(result.name));
  if (plain(name) === "") return splitName(body);
  return plain(body) === "" ? splitName(name) : { name: plain(name), text: plain(body) };
}

function rangeOf({ range, rangeL, rangeH }: JsonObject, where: string): Span {
  const ends = range ?? [rangeL, rangeH];
  const [low, high] = Array.isArray(ends) ? ends.map((end) => Number(wordsOf(end) || Number.NaN)) : [];
  if (low === undefined || high === undefined || !Number.isInteger(low) || !Number.isInteger(high)) {
    throw new ImportError(`${where}: its range should be two whole numbers, like [4, 5].`);
  }
  return { low, high };
}

function hasRange({ range, rangeL }: JsonObject): boolean {
  return (Array.isArray(range) ? range.length > 0 : range != null) || rangeL != null;
}

export function foundry(node: JsonObject): Draft[] {
  const { results } = node;
  if (!Array.isArray(results)) return [];
  const isResult = (each: unknown): boolean => isObject(each) && ("range" in each || "weight" in each);
  if (!("formula" in node) && !results.some(isResult)) return [];
  checkRows(results.length);

  const name = plain(wordsOf(node.name));
  const items = results.map((result, index) => {
    const where = `Row ${index + 1}`;
    if (isObject(result)) return { where, result };
    throw new ImportError(`${where} holds no result. Export the table from Foundry with "Export Data".`);
  });
  if (!items.some(({ result }) => hasRange(result))) {
    const weighted = items.map(({ where, result }) => ({
      where,
      weight: result.weight,
      ...wordingOf(result),
    }));
    return [weightedDraft(name, weighted)];
  }
  const rows = items.map(({ where, result }) => ({ ...rangeOf(result, where), ...wordingOf(result) }));
  return [{ name, die: wordsOf(node.formula), rows, warnings: [] }];
}
