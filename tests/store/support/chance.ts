import { createHash } from "node:crypto";

/** Randomness that a seed repeats. */
export class Chance {
  private bytes: Buffer = Buffer.alloc(0);
  private draws = 0;

  constructor(private readonly seed: number | string) {}

  below(limit: number): number {
    if (this.bytes.length === 0)
      this.bytes = createHash("sha512")
        .update(`${this.seed}/${this.draws++}`)
        .digest();
    const draw = this.bytes.readUInt32LE();
    this.bytes = this.bytes.subarray(4);
    return draw % limit;
  }

  oneIn(odds: number): boolean {
    return this.below(odds) === 0;
  }

  pick<T>(list: readonly T[]): T {
    return list[this.below(list.length)] as T;
  }

  /** As hard to compress as a real id. */
  id(length: number): string {
    return createHash("shake256", { outputLength: length })
      .update(`${this.seed}/${this.draws++}`)
      .digest("base64url")
      .slice(0, length);
  }
}
