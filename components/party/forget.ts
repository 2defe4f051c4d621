import { call } from "../../lib/protocol/call";
import { attempt } from "../pages/stored";

export function forget(ids: string[]): Promise<boolean> {
  return attempt(async () => {
    for (const id of ids) {
      await call("disconnect", id);
      await call("forgetCharacter", id);
    }
  });
}
