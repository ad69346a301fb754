import type { ComponentChildren } from "preact";
import type { TravellerLine } from "topboard";
import "./bridge.css";

/** A score, marked if it is not the one in the file. */
export function Changed({
  by,
  children,
}: {
  by: TravellerLine["changed"] | undefined;
  children: ComponentChildren;
}) {
  if (!by) return <>{children}</>;
  return (
    <mark class="changed">
      {children}
      <small>{by === "ruling" ? "ruling" : "what if"}</small>
    </mark>
  );
}
