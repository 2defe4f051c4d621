/** Reading rules out of the game's stock phrases. It is pure, and loads none of the file readers. */

export { type Suggestion, withSuggestions } from "./suggestion";
export { suggest } from "./text";
