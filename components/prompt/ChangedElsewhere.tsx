import type { JSX } from "preact";
import type { HpView } from "../../lib/protocol/view";
import { Button } from "../common/Button";
import { useLink } from "../common/link";
import { describePool } from "./hp-wording";

/** It stays in sight until it is answered. */
export function ChangedElsewhere({ elsewhere }: { elsewhere: HpView["elsewhere"][number] }): JSX.Element {
  const link = useLink();
  const { change, from, to, couldBeHit, couldBeRest } = elsewhere;
  const withTemp = from.temp !== to.temp;
  const [what, moved] =
    from.current === to.current && !withTemp
      ? ["max HP", `${from.max} to ${to.max}`]
      : ["HP", `${describePool(from, withTemp)} to ${describePool(to, withTemp)}`];
  const answers = [
    ["hit", "Add a hit", couldBeHit],
    ["long", "Add a long rest", couldBeRest],
    ["short", "Add a short rest", couldBeRest],
  ] as const;
  return (
    <section class="toast tall" aria-label="HP changed elsewhere">
      <p>
        Your {what} went from {moved} since this browser last saw them.
      </p>
      <div class="row">
        {answers.map(
          ([as, label, couldBe]) =>
            couldBe && (
              <Button key={as} look="chip" onClick={() => link.play({ do: "explain", change, as })}>
                {label}
              </Button>
            ),
        )}
        <Button look="quiet" onClick={() => link.play({ do: "explain", change, as: "nothing" })}>
          Neither
        </Button>
      </div>
    </section>
  );
}
