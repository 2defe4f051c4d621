/** Every kind of effect. */

export { capSpeed } from "./cap-speed";
export { edge } from "./edge";
export { halveSpeed } from "./halve-speed";
export { heldCondition } from "./held-condition";
export { passivePerception } from "./passive-perception";
export { reminder } from "./reminder";
export { slow } from "./slow";
