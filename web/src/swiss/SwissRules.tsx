import type { SwissRankAnswer, SwissTiebreaksAnswer } from "topboard";
import type { Opened } from "../results/useOpened";
import { SelectField } from "../ui/fields";
import { Fold } from "../ui/Fold";
import type { Form } from "../ui/form";
import { halves } from "../ui/words";
import { ScoringFields } from "./ScoringFields";
import { TiebreakList } from "./TiebreakList";

interface Props {
  opened: Opened;
  form: Form;
  reference: SwissTiebreaksAnswer;
  answer: SwissRankAnswer | undefined;
}

export function SwissRules({ opened, form, reference, answer }: Props) {
  const rules = form.bind("rules", answer?.rules);
  const ruleSets = [...reference.rule_sets, ...reference.site_rule_sets];
  const round = form.bind("round");
  const rounds = Array.from({ length: answer?.rounds ?? 0 }, (_, index) => String(index + 1));
  return (
    <>
      <SelectField
        {...rules}
        label="Rule set"
        hint={ruleSets.find(({ name }) => name === rules.value)?.meaning}
        options={ruleSets.map(({ name, title }) => ({ value: name, label: title }))}
      />
      <SelectField
        {...round}
        // An assumed result may be for a round that is now left out.
        onChange={(value) => opened.setSettings({ round: value, assume: [] })}
        label="Standings after"
        options={[
          { value: "", label: "The latest round" },
          ...rounds.map((value) => ({ value, label: `Round ${value}` })),
        ]}
      />
      <TiebreakList form={form} reference={reference} answer={answer} />
      <Fold title="More settings" wanted={form.uses("scoring", "no_cut_exception", "system")}>
        <ScoringFields form={form} scale={answer?.scoring.map(halves).join(", ") ?? ""} />
        <SelectField
          {...form.bind("system", answer?.system)}
          label="Kind of event"
          options={[
            { value: "swiss", label: "Swiss" },
            { value: "round-robin", label: "Round robin" },
          ]}
        />
      </Fold>
    </>
  );
}
