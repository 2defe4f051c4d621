import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../lib/protocol/view";
import { Button, IconButton } from "../common/Button";
import { MagicForm } from "../panel/MagicForm";
import { useSession } from "./context";
import { useFocus } from "./focus";
import { Toast } from "./Toast";

const LINGERS_MS = { critical: 10_000, healing: 45_000 };

function MagicCard({ view, onDone }: { view: View; onDone: () => void }): JSX.Element {
  return (
    <section class="card" aria-label="Healing magic" aria-live="off" ref={useFocus("magic")}>
      <div class="head">
        <h2>Healing magic</h2>
        <IconButton icon="close" label="Close" onClick={onDone} />
      </div>
      <div class="body">
        <MagicForm view={view} onDone={onDone} />
      </div>
    </section>
  );
}

/** Quiet questions, which go away by themselves. */
export function Offers({ view }: { view: View }): JSX.Element | null {
  const session = useSession();
  const offer = session.offer.value;
  const [casting, setCasting] = useState(false);
  const dismiss = (): void => {
    session.offer.value = undefined;
  };
  useEffect(() => {
    const timer = offer && setTimeout(dismiss, LINGERS_MS[offer.kind]);
    return () => clearTimeout(timer);
  }, [offer]);

  if (casting) return <MagicCard view={view} onDone={() => setCasting(false)} />;
  if (!offer) return null;
  const accept = (): void => {
    dismiss();
    if (offer.kind === "healing") setCasting(true);
    else void session.play({ do: "hit", hit: { ...offer.hit, critical: true } });
  };
  return offer.kind === "critical" ? (
    <Toast label="Small hit" text={`${offer.hit.damage} damage.`} onClose={dismiss}>
      <Button onClick={accept}>Critical hit?</Button>
    </Toast>
  ) : (
    <Toast label="Healing" text={`You regained ${offer.amount} HP. Was it magic?`} onClose={dismiss}>
      <Button icon="magic" onClick={accept}>
        Yes, magic
      </Button>
    </Toast>
  );
}
