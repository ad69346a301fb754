import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  result: string;
  /** The opponent's side of this game has just been followed here. */
  arrived: boolean;
  onFollow: () => void;
  children: ComponentChildren;
}

/** A crosstable's cell, which leads to the same game in the opponent's row. */
export function GameLink({ result, arrived, onFollow, children }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // Not when a long table redraws the row, as the reader is busy elsewhere by then.
    const { activeElement, body } = document;
    if (arrived && (activeElement === body || activeElement?.matches(".game")))
      button.current?.focus({ preventScroll: true });
  }, [arrived]);
  return (
    <button
      ref={button}
      type="button"
      class={`game ${result}`}
      aria-current={arrived}
      onClick={(click) => {
        click.stopPropagation();
        onFollow();
      }}
    >
      {children}
    </button>
  );
}
