// The settings that the calculator and the standings share.
import { CheckField, TextField } from "../ui/fields";
import type { Bound, Form } from "../ui/form";
import { halves } from "../ui/words";

/** `scale` is the one that is in use while the field is empty. */
export function ScaleField(
  props: Bound & { label?: string; scale: readonly number[] | undefined },
) {
  return (
    <TextField
      {...props}
      label={props.label ?? "Points for a win, a draw and a loss"}
      placeholder={props.scale?.map(halves).join(", ")}
      suggestions={["1, ½, 0", "3, 1, 0", "2, 1, 0"]}
    />
  );
}

export function CutExceptionField({ form }: { form: Form }) {
  return (
    <CheckField
      {...form.bind("no_cut_exception")}
      label="Always cut the lowest value, even if a round was voluntarily unplayed"
    />
  );
}
