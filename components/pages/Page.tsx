import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "../common/Button";
import { Icon } from "../common/Icon";
import { ignoreRepeatClicks } from "../common/single-click";
import { trouble } from "./stored";

ignoreRepeatClicks(document);

export function Page({
  nav,
  children,
}: {
  nav?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <>
      <header class="masthead">
        <Icon name="wound" />
        <h1>Lingering Injuries</h1>
        {nav}
      </header>
      <main>
        {trouble.value && (
          <div class="aside warning trouble" role="alert">
            <p>{trouble.value}</p>
            <IconButton
              icon="close"
              label="Dismiss"
              onClick={() => {
                trouble.value = undefined;
              }}
            />
          </div>
        )}
        {children}
      </main>
    </>
  );
}
