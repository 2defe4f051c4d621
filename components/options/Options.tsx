import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { HouseRules } from "../house-rules/HouseRules";
import { Page } from "../pages/Page";
import { PartyLink } from "../pages/PartyLink";
import { Backup } from "./Backup";
import { Sharing } from "./Sharing";

const SECTIONS = [
  { hash: "#rules", label: "House rules", Section: HouseRules },
  { hash: "#sharing", label: "Tell the table", Section: Sharing },
  { hash: "#backup", label: "Backup", Section: Backup },
];

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
});

/** Every section stays mounted, so a draft survives a look at another. */
export function Options(): JSX.Element {
  const current = SECTIONS.find((section) => section.hash === hash.value) ?? SECTIONS[0];
  const nav = (
    <nav aria-label="Sections">
      <PartyLink>Party</PartyLink>
      {SECTIONS.map((section) => (
        <a key={section.hash} href={section.hash} aria-current={section === current ? "page" : undefined}>
          {section.label}
        </a>
      ))}
    </nav>
  );
  return (
    <Page nav={nav}>
      {SECTIONS.map((section) => (
        <div key={section.hash} class="section" hidden={section !== current}>
          <section.Section />
        </div>
      ))}
    </Page>
  );
}
