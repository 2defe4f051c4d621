import type { Character } from "./characters";

export interface Settings {
  dark: boolean;
  sidebarSide: "left" | "right";
  /** With dice off, modifiers are plain text and there is no dice button. */
  dice: boolean;
  /** Milliseconds between the sheet first showing and its becoming editable. */
  editRightsDelay: number;
  /** Damage and healing replace the HP box itself with new nodes, on any layout. */
  rebuildsBox: boolean;
}

/** What a test can do to the practice sheet besides using it. The page has it as `window.practice`. */
export interface PracticeApi {
  /** The open character. */
  character(): Character;
  /** Changes the open character with no gesture, as another extension would. */
  patch(changes: Partial<Character>): void;
  /** Changes what the next load will show, as the phone app would. */
  patchStored(id: number, changes: Partial<Character>): void;
  /** Settings apply at once and outlive a reload. */
  configure(changes: Partial<Settings>): void;
  /** Moves to another route with no page load. */
  navigate(path: string): void;
  /** Adds hidden filler until the page has this many elements. */
  padTo(elements: number): void;
  /** Forgets all stored state and reloads. */
  reset(): void;
}

declare global {
  interface Window {
    practice: PracticeApi;
  }
}
