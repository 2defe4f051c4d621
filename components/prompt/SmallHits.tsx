import type { JSX } from "preact";
import type { HpView } from "../../lib/protocol/view";
import { Button } from "../common/Button";
import { useLink } from "../common/link";

/** Hits that called for nothing, unless they were critical. Nobody has to answer. */
export function SmallHits({ hits }: { hits: HpView["smallHits"] }): JSX.Element {
  const link = useLink();
  return (
    <div class="row small-hits">
      {hits.map(({ event, damage }, index) => (
        <section key={event} aria-label={`Small hit ${index + 1}`}>
          {damage} damage.
          <Button
            look="quiet"
            onClick={() => link.play({ do: "correct", event, hits: [{ damage, critical: true }] })}
          >
            Critical hit?
          </Button>
        </section>
      ))}
    </div>
  );
}
