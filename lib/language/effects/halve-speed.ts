import { effect } from "../kind";

export const halveSpeed = effect(
  "halveSpeed",
  {},
  {
    label: "Half speed",
    words: () => "walking speed halved",
    apply(_, { speed }) {
      speed.halved = true;
    },
  },
);
