/** Asks for a death save's total once, whether it is learned of from the dice, from its mark, or from both. */
import type { Command } from "../rules/commands";
import type { CharacterLink } from "./character-link";

export class DeathSaves {
  #failures?: number;
  /** The next failure to be marked is for a roll already asked about, or for damage at 0 HP. */
  #accountedFor = false;
  #asking = Promise.resolve(false);

  constructor(private readonly link: Pick<CharacterLink, "view" | "play" | "settled">) {}

  /** `failures` is what the sheet shows once `commands` have happened, and absent above 0 HP. */
  async see(failures: number | undefined, commands: Command[]): Promise<void> {
    const rose = failures !== undefined && failures > (this.#failures ?? failures);
    this.#failures = failures;
    if (commands.some((command) => command.do === "hit" && command.hit.hp === 0)) this.#accountedFor = true;
    const isNews = rose && !this.#accountedFor;
    if (rose || failures === undefined) this.#accountedFor = false;
    if (isNews) await this.#ask();
  }

  /** Once this is done, the question is waiting, if the rules care. */
  async hear(failed: boolean): Promise<void> {
    const before = this.#failures;
    this.#accountedFor = failed;
    // Where its mark came first, no other will follow.
    if (!(await this.#ask()) && before === this.#failures) this.#accountedFor = false;
  }

  /** One at a time, or a roll and its mark that come together would each find no question waiting. */
  #ask(): Promise<boolean> {
    this.#asking = this.#asking.then(() => this.#askUnlessWaiting());
    return this.#asking;
  }

  async #askUnlessWaiting(): Promise<boolean> {
    await this.link.settled();
    const view = this.link.view.peek();
    if (!view?.deathSavesMatter || view.off || view.prompt?.question.kind === "deathSave") return false;
    return this.link.play({ do: "deathSave" });
  }
}
