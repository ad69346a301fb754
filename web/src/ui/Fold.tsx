import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "./Icon";

interface Props {
  title: string;
  /** What is inside, in a few words, shown while it is closed. */
  gist?: string;
  /** Opens it on becoming true. Only the reader closes it. */
  wanted?: boolean;
  children: ComponentChildren;
}

export function Fold({ title, gist, wanted = false, children }: Props) {
  const [open, setOpen] = useState(wanted);
  useLayoutEffect(() => {
    if (wanted) setOpen(true);
  }, [wanted]);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>
          {title}
          {gist && <small>{gist}</small>}
        </span>
        <Icon name="down" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
