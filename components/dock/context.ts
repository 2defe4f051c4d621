import type { Session } from "../../lib/session/session";
import { useLink } from "../common/link";

/** The dock's link is always to a sheet. */
export function useSession(): Session {
  return useLink() as Session;
}
