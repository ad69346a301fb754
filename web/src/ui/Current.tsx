import type { ComponentChildren } from "preact";
import type { Result } from "topboard";
import type { Asked } from "../library/useReply";
import { classes } from "./classes";

interface Props<Answer> {
  asked: Asked<Answer>;
  children: (result: Result<Answer>) => ComponentChildren;
}

/** Shows a result. After an error it keeps its place, so the form does not jump, but is hidden. */
export function Current<Answer>({ asked: { result, error, busy }, children }: Props<Answer>) {
  return (
    <div class={classes("current stack", error && "stale")} aria-busy={busy} inert={Boolean(error)}>
      {result ? children(result) : busy && <p class="working">Working…</p>}
    </div>
  );
}
