import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pairing } from "topboard";
import { guardAgainstDoubleTap } from "../state/tapGuard";
import { classes } from "../ui/classes";

interface Props {
  game: Pairing;
  /** The opponent's side of this game has just been followed here. */
  arrived: boolean;
  onOpen: () => void;
  children: ComponentChildren;
}

/** A crosstable's cell, which opens its game. */
export function GameCell({ game, arrived, onOpen, children }: Props) {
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
      class={classes("game", game.result, game.corrected && "corrected")}
      aria-current={arrived}
      onClick={(click) => {
        click.stopPropagation();
        guardAgainstDoubleTap();
        onOpen();
      }}
    >
      {children}
    </button>
  );
}
