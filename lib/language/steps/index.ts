/** Every kind of step. */

export { chance } from "./chance";
export { end } from "./end";
export { loseAction } from "./lose-action";
export { loseConcentration } from "./lose-concentration";
export { loseHp } from "./lose-hp";
export { loseMaxHp } from "./lose-max-hp";
export { prone } from "./prone";
export { rollTable } from "./roll-table";
export { save } from "./save";
export { splint } from "./splint";
export { staunch } from "./staunch";
export { toZero } from "./to-zero";
export { turnCondition } from "./turn-condition";
