/** What a DM would expect of their ruleset: every version that they saved, and did not replace, is somewhere. */
import assert from "node:assert/strict";
import type { Ruleset } from "../../../lib/rulesets/schema";

/** Each version has a summary of its own. */
export class Versions {
  private readonly kept = new Set<string>();
  private readonly replaced = new Set<string>();
  /** A backup, release 1 or a lost device can bring back what was replaced. */
  mayReturn = false;

  /** The player saved over `old`, or deleted it. */
  saved(old: Ruleset | undefined, now?: Ruleset): void {
    if (old) this.replaced.add(old.summary);
    if (now) this.kept.add(now.summary);
  }

  /** Their device is gone, and they may not have left it. */
  lost(rulesets: Ruleset[]): void {
    this.mayReturn = true;
    for (const { summary } of rulesets) this.kept.delete(summary);
  }

  judge(rulesets: Ruleset[]): void {
    const summaries = rulesets.map(({ summary }) => summary);
    for (const summary of this.kept)
      assert(this.replaced.has(summary) || summaries.includes(summary), `Version ${summary} was lost.`);
    const { summary = "" } = rulesets.find(({ id }) => id === "house") ?? {};
    assert(this.mayReturn || !this.replaced.has(summary), `Version ${summary} beat a later one.`);
    assert.equal(
      new Set(rulesets.map(({ name }) => name)).size,
      rulesets.length,
      "Two rulesets share a name.",
    );
  }
}
