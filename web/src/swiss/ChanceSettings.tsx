import { CheckField, TextField } from "../ui/fields";
import { Fold } from "../ui/Fold";
import type { Form } from "../ui/form";

/** Outside single games of chess, what an empty field means depends on the event. */
export function ChanceSettings({ form, isChess }: { form: Form; isChess: boolean }) {
  return (
    <Fold title="How chances are worked out" wanted={form.uses("samples", "draw_rate", "seed")}>
      <div class="abreast">
        <TextField
          {...form.bind("samples")}
          label="Outcomes"
          keyboard="numeric"
          placeholder={isChess ? "100000" : "usual"}
        />
        <TextField
          {...form.bind("draw_rate")}
          label="Draws, %"
          keyboard="decimal"
          placeholder={isChess ? "30" : "usual"}
        />
        <TextField {...form.bind("seed")} label="Seed" keyboard="numeric" placeholder="1" />
      </div>
      <CheckField
        {...form.bind("exact")}
        label={`Try every outcome${isChess ? " of up to 16 games" : ""}, which can take minutes`}
      />
    </Fold>
  );
}
