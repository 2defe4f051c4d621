import { type Roll, rollMessage, totalOf } from "../../roll-message";
import { DICE_TIME } from "../../timing";
import { character } from "../store";
import { toast } from "../Toasts";
import { emit } from "./broker";

export interface Dice {
  count: number;
  sides: number;
}

/** A roll that is yet to be made. */
export interface RollRequest extends Omit<Roll, "dice"> {
  dice: Dice[];
  secret?: boolean;
  onLanded?: (total: number) => void;
}

let fixed: number[] = [];

export function fixDice(faces: number[]): void {
  fixed = [...faces];
}

export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

export const notation = ({ dice, modifier }: Pick<RollRequest, "dice" | "modifier">): string =>
  dice.map(({ count, sides }) => `${count}d${sides}`).join("+") + (modifier ? signed(modifier) : "");

export const d20 = (action: string, type: Roll["type"], modifier: number): RollRequest => ({
  action,
  type,
  modifier,
  dice: [{ count: 1, sides: 20 }],
});

/** The result is settled at once, and announced again when the dice have landed. Returns the total. */
export function roll(request: RollRequest): number {
  const dice = request.dice.map(({ count, sides }) => ({
    sides,
    faces: Array.from(
      { length: request.edge ? 2 : count },
      () => fixed.shift() ?? 1 + Math.floor(Math.random() * sides),
    ),
  }));
  const made = { ...request, dice };
  const total = totalOf(made);
  const { id, campaign } = character();
  const envelope = {
    character: id,
    campaign: campaign?.id,
    rollId: crypto.randomUUID(),
    secret: request.secret,
  };
  emit(rollMessage(made, { ...envelope, stage: "deferred" }));
  setTimeout(() => {
    emit(rollMessage(made, envelope));
    const faces = dice.flatMap((set) => set.faces).join(", ");
    toast(`${request.action} ${request.type}: ${total}`, `${notation(request)}, rolled ${faces}`);
    request.onLanded?.(total);
  }, DICE_TIME);
  return total;
}
