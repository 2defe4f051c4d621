import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "vite";

export const ORIGIN = "https://www.dndbeyond.com";

export interface PracticeResponse {
  status: number;
  contentType: string;
  body: string;
}

const pageFile = (name: string): string => fileURLToPath(new URL(`page/${name}`, import.meta.url));

/** The page's script and stylesheet, by the path that index.html asks for. */
async function bundle(): Promise<Map<string, PracticeResponse>> {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      lib: { entry: pageFile("main.tsx"), formats: ["es"], fileName: "sheet", cssFileName: "sheet" },
    },
  });
  const files = [result].flat().flatMap((built) => ("output" in built ? [...built.output] : []));
  return new Map(
    files.map((file) => [
      `/practice/${file.fileName}`,
      file.type === "chunk" ? ok("text/javascript", file.code) : ok("text/css", String(file.source)),
    ]),
  );
}

function ok(type: string, body: string): PracticeResponse {
  return { status: 200, contentType: `${type}; charset=utf-8`, body };
}

let assets: ReturnType<typeof bundle> | undefined;

/** Answers an intercepted request, in any browser. `undefined` means that it is to be aborted. */
export async function practiceResponse(url: string): Promise<PracticeResponse | undefined> {
  const { origin, pathname } = new URL(url);
  if (origin !== ORIGIN) return undefined;
  if (/^(\/profile\/[^/]+)?\/characters(\/|$)|^\/games\/\d+$/.test(pathname)) {
    return ok("text/html", await readFile(pageFile("index.html"), "utf8"));
  }
  assets ??= bundle();
  return (await assets).get(pathname);
}
