/** How long the make-believe server takes to answer, in milliseconds. */
export const SERVER_DELAY = 120;

/** Milliseconds between the two updates that lower max HP. */
export const SECOND_UPDATE = 10;

export const RESIZE_THROTTLE = 300;
export const TOAST_TIME = 5000;

/** How long dice tumble: the milliseconds from a roll's `deferred` message to its `fulfilled`. */
export const DICE_TIME = 200;
