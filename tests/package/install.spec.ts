import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { expect, test, Ui } from "../browser/fixtures";

// Each of these rebuilds dist.
test.describe.configure({ mode: "default" });

const { name, version } = JSON.parse(readFileSync("package.json", "utf8"));
const npm = (cwd: string, ...args: string[]) => execFileSync("npm", args, { cwd, stdio: "pipe" });

const SOURCES = {
  "the packed tarball": (folder: string) => {
    npm(".", "pack", "--pack-destination", folder);
    return `./${name}-${version}.tgz`;
  },
  "a git URL": () => `git+${pathToFileURL(process.cwd())}`,
};

for (const [source, prepare] of Object.entries(SOURCES)) {
  test(`${source}, installed elsewhere, gives an extension that works`, async ({ newDevice }) => {
    const folder = mkdtempSync(join(tmpdir(), "install-"));
    try {
      writeFileSync(join(folder, "package.json"), "{}");
      npm(folder, "install", "--allow-git=all", "--no-audit", prepare(folder));
      const dist = join(folder, "node_modules", name, "dist");
      expect(readFileSync(join(dist, "firefox-mv3/manifest.json"), "utf8")).toContain("gecko");
      const device = await newDevice({ extension: join(dist, "chrome-mv3") });
      const sheet = await device.openSheet();
      await sheet.damage(14);
      await expect(new Ui(sheet.page).prompt).toContainText("DC 13");
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
}

test("the store zips carry no key, and ask only for storage and alarms", () => {
  npm(".", "run", "zip");
  for (const browser of ["chrome", "firefox"]) {
    const files = unzipSync(readFileSync(`dist/${name}-${version}-${browser}.zip`));
    const manifest = JSON.parse(strFromU8(files["manifest.json"]));
    expect(manifest.permissions).toEqual(["storage", "alarms"]);
    expect(manifest).not.toHaveProperty("key");
    expect(manifest).not.toHaveProperty("host_permissions");
    const onSheet: string[] = manifest.content_scripts.flatMap(({ js }: { js: string[] }) => js);
    expect(onSheet.reduce((bytes, file) => bytes + files[file].length, 0)).toBeLessThanOrEqual(120_000);
  }
});
