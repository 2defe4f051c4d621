import { call } from "../../lib/protocol/call";
import { attempt } from "./stored";

export function forget(id: string): Promise<boolean> {
  return attempt(async () => {
    await call("disconnect", id);
    await call("forgetCharacter", id);
  });
}
