import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../common/Button";

interface Props {
  question: string;
  detail: string;
  /** The words on the button that goes ahead. */
  answer: string;
  onConfirm: () => unknown;
  children: string;
}

/** For whatever throws work away. */
export function ConfirmButton({ question, detail, answer, onConfirm, children }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), [asking]);
  const confirm = (): void => {
    dialog.current?.close();
    onConfirm();
  };
  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        {children}
      </Button>
      {asking && (
        <dialog ref={dialog} aria-labelledby={id} onClose={() => setAsking(false)}>
          <h3 id={id}>{question}</h3>
          <p>{detail}</p>
          <div class="row">
            <Button onClick={() => dialog.current?.close()}>Cancel</Button>
            <Button look="primary" onClick={confirm}>
              {answer}
            </Button>
          </div>
        </dialog>
      )}
    </>
  );
}
