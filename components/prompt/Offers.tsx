import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../lib/protocol/view";
import type { Offer } from "../../lib/rules/engine";
import { Button, IconButton } from "../common/Button";
import { useFocus } from "../common/focus";
import { useLink } from "../common/link";
import { Toast } from "../common/Toast";
import { MagicForm } from "../panel/MagicForm";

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

function OfferToast({ offer, onMagic }: { offer: Offer; onMagic: () => void }): JSX.Element {
  const link = useLink();
  const dismiss = (): void => {
    link.offers.value = link.offers.value.filter((other) => other !== offer);
  };
  useEffect(() => {
    const timer = setTimeout(dismiss, LINGERS_MS[offer.kind]);
    return () => clearTimeout(timer);
  }, [offer]);
  const accept = (): void => {
    dismiss();
    if (offer.kind === "healing") onMagic();
    else
      void link.play({
        do: "correct",
        event: offer.event,
        hits: [{ damage: offer.damage, critical: true }],
      });
  };
  return offer.kind === "critical" ? (
    <Toast label="Small hit" text={`${offer.damage} damage.`} onClose={dismiss}>
      <Button onClick={accept}>Critical hit?</Button>
    </Toast>
  ) : (
    <Toast label="Healing" text={`You were healed for ${offer.amount}. Was it magic?`} onClose={dismiss}>
      <Button icon="magic" onClick={accept}>
        Yes, magic
      </Button>
    </Toast>
  );
}

/** Quiet questions, which go away by themselves. */
export function Offers({ view }: { view: View }): JSX.Element {
  const offers = useLink().offers.value;
  const [casting, setCasting] = useState(false);
  return (
    <>
      {offers.map((offer) => (
        <OfferToast key={offer} offer={offer} onMagic={() => setCasting(true)} />
      ))}
      {casting && <MagicCard view={view} onDone={() => setCasting(false)} />}
    </>
  );
}
