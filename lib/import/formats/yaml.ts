import { ImportError } from "../../input/limits";

const KEY = /^( *(?:- +)?)["']?([\w-]{1,40})["']?:(?: +(\S)|\s*$)/;
const INLINE_FIELDS = /^[^{]{0,40}\{ ?["']?[a-z]\w*["']?: /i;

/** A field under a key or a list's dash. "1-2: Limp" alone is YAML too, but reads well as a plain list. */
function nestedField(line: string, above: string): string | undefined {
  const [, indent = "", key = ""] = KEY.exec(line) ?? [];
  const [isKey, outer = "", outerKey = "", value] = KEY.exec(above) ?? [];
  if (!isKey || !/^[a-z_]/i.test(key)) return undefined;
  const isUnder = value === undefined && indent.length > outer.length;
  const isInItem = outer.includes("-") && !/^\d/.test(outerKey) && indent === " ".repeat(outer.length);
  return isUnder || isInItem ? key.toLowerCase() : undefined;
}

/** Read as lines of text, YAML would give rows named after its keys. */
export function refuseYaml(text: string): void {
  const lines = text.split("\n").filter((line) => !/^\s*(?:#(?!#* *\d)|---|```|$)/.test(line));
  const fitting = lines.filter((line) => /^\s|^- /.test(line) || KEY.test(line));
  if (fitting.length < 0.9 * lines.length) return;
  const fields = lines.flatMap((line, at) =>
    INLINE_FIELDS.test(line) ? "name" : (nestedField(line, lines[at - 1] ?? "") ?? []),
  );
  const repeats = new Set(fields).size < fields.length;
  if (repeats || fields.some((key) => /^(?:name|title|text|description|range|_id)$/.test(key))) {
    throw new ImportError(
      'This is YAML, which can\'t be imported. From Foundry, use "Export Data" on the table to get JSON. Otherwise write each row on a line, like "1-2 Limp: your speed is halved."',
    );
  }
}
