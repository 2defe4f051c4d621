/** Where the content scripts run. The list and the builder too: from there the sheet is reached without a page load. */
export const SHEET_PAGES = [
  "https://www.dndbeyond.com/characters*",
  "https://www.dndbeyond.com/profile/*/characters/*",
];

/** `/characters/ID`, perhaps with a share key, or the older `/profile/USER/characters/ID`. */
const SHEET = /^(?:\/profile\/[^/]+)?\/characters\/(\d{1,20})(?:\/(?!builder\/?$)[^/]+)?\/?$/;

/** The character whose sheet this is. The list and the builder have none. */
export function characterAt(pathname: string): string | undefined {
  return SHEET.exec(pathname)?.[1];
}
