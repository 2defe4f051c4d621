/** Every kind of moment. */

export { act } from "./act";
export { beforeAct } from "./before-act";
export { check } from "./check";
export { deathSave } from "./death-save";
export { dropToZero } from "./drop-to-zero";
export { hit } from "./hit";
export { kit } from "./kit";
export { magic } from "./magic";
export { newDay } from "./new-day";
export { rest } from "./rest";
export { spell } from "./spell";
export { time } from "./time";
export { turn } from "./turn";
