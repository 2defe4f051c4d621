/** How a call travels between a page and the worker. */
import type * as v from "valibot";

export interface Request {
  method: string;
  args: unknown[];
}

/** Errors travel as values, so a lost message is the only rejection. */
export type Response = { value: unknown } | { error: string };

/** A schema for the arguments of each method. One left out does not compile. */
export type ArgumentSchemas<Api> = {
  [M in keyof Api]: Api[M] extends (...args: infer Args) => unknown ? v.GenericSchema<unknown, Args> : never;
};
