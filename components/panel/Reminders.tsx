import type { JSX } from "preact";
import type { Altered, View } from "../../lib/protocol/view";

function Stat({ label, stat }: { label: string; stat?: Altered }): JSX.Element | null {
  if (!stat) return null;
  return (
    <p class="stat">
      <span>{label}</span> {stat.from} → <b>{stat.to}</b>
    </p>
  );
}

type Line = View["reminders"][number]["lines"][number];

/** Six lines that start alike read better as one: "Disadvantage on DEX saves, INT checks, …". */
function condense(lines: Line[]): Line[] {
  const groups = new Map<string, Line>();
  for (const { text, causes } of lines) {
    const [start = text] = /^(Disa|A)dvantage on /.exec(text) ?? [];
    const group = groups.get(start);
    groups.set(
      start,
      group
        ? {
            text: `${group.text}, ${text.slice(start.length)}`,
            causes: [...new Set([...group.causes, ...causes])],
          }
        : { text, causes },
    );
  }
  return [...groups.values()];
}

export function Reminders({ view }: { view: View }): JSX.Element {
  const { speed, passivePerception, reminders } = view;
  return (
    <>
      {(speed || passivePerception) && (
        <div class="row">
          <Stat label="Speed" stat={speed} />
          <Stat label="Passive Perception" stat={passivePerception} />
        </div>
      )}
      {reminders.length > 0 && (
        <details class="reminders" open>
          <summary>What applies now</summary>
          <dl>
            {reminders.map(({ when, lines }) => (
              <div key={when}>
                <dt>{when}</dt>
                {condense(lines).map(({ text, causes }) => (
                  <dd key={text} title={causes.join(", ")}>
                    {text}
                  </dd>
                ))}
              </div>
            ))}
          </dl>
        </details>
      )}
    </>
  );
}
