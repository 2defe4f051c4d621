import { fileURLToPath } from "node:url";
import { build } from "vite";

/** A script that puts a module's exports in the page as the global `name`. The path is from the project's root. */
export async function inPage(path: string, name: string): Promise<{ content: string }> {
  const entry = fileURLToPath(new URL(`../../${path}`, import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry, formats: ["iife"], name } },
  });
  return { content: output[0].code };
}
