import { CheckField, TextField } from "../ui/fields";
import type { Form } from "../ui/form";

/** The settings that the calculator and the standings share. */
export function ScoringFields({ form, scale }: { form: Form; scale: string }) {
  return (
    <>
      <TextField
        {...form.bind("scoring")}
        label="Points for a win, a draw and a loss"
        placeholder={scale}
        suggestions={["1, ½, 0", "3, 1, 0", "2, 1, 0"]}
      />
      <CheckField
        {...form.bind("no_cut_exception")}
        label="Always cut the lowest value, even if a round was voluntarily unplayed"
      />
    </>
  );
}
