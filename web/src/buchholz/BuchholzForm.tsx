import { usualCuts, type SwissReference } from "../swiss/reference";
import { ScoringFields } from "../swiss/ScoringFields";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { SelectField, TextField } from "../ui/fields";
import { Fold } from "../ui/Fold";
import type { Form } from "../ui/form";
import { Segments } from "../ui/Segments";
import { halves } from "../ui/words";
import type { BuchholzAnswer } from "./answer";
import { RoundList } from "./RoundList";
import { blankRound, fieldOf, type Round } from "./rounds";

export const customCut = "custom";

interface Props {
  form: Form;
  own: Round[];
  rival: Round[];
  reference: SwissReference;
  answer: BuchholzAnswer | undefined;
}

function tiebreakOptions({ tiebreaks }: SwissReference) {
  return [
    { value: "BH", label: "No cut" },
    ...usualCuts.map(({ modifier, name }) => ({ value: `BH${modifier}`, label: name })),
    { value: customCut, label: "Another cut…" },
    ...tiebreaks
      .filter(({ code, in_calculator }) => in_calculator && code !== "BH")
      .map(({ code, name }) => ({ value: code, label: `${name} (US Chess)` })),
  ];
}

function valueUnder(rules: string, answer: BuchholzAnswer | undefined): string {
  const row = answer?.by_rules.find((other) => other.rules === rules);
  const values = [row?.value, row?.rival_value].filter((value) => typeof value === "number");
  return values.map(halves).join(" : ") || "?";
}

export function BuchholzForm({ form, own, rival, reference, answer }: Props) {
  const rules = form.bind("rules", reference.rule_sets[0]?.name);
  const ruleSet = reference.rule_sets.find(({ name }) => name === rules.value);
  const list = { form, kinds: reference.unplayed, needsBefore: ruleSet?.needs_score_before };
  const toggleRival = () =>
    form.change(
      rival.length > 0
        ? { rival: "", rival_score: "" }
        : { rival: fieldOf(own.map(() => blankRound)), rival_score: form.fields.score ?? "" },
    );

  return (
    <>
      <Card title="Your event">
        <div class="abreast">
          <TextField {...form.bind("score")} label="Your final score" keyboard="decimal" />
          <SelectField
            {...form.bind("tiebreak", "BH/C1")}
            label="Tie-break"
            options={tiebreakOptions(reference)}
          />
        </div>
        {form.fields.tiebreak === customCut && (
          <div class="abreast">
            <TextField
              {...form.bind("cut_low")}
              label="Lowest to cut"
              keyboard="numeric"
              placeholder="0"
            />
            <TextField
              {...form.bind("cut_high")}
              label="Highest to cut"
              keyboard="numeric"
              placeholder="0"
            />
          </div>
        )}
        <RoundList {...list} field="entries" whose="Round" rounds={own} side={answer} />
      </Card>
      <Card
        title={rival.length > 0 ? "Your rival" : "Level with someone?"}
        action={
          <Button kind="quiet" icon={rival.length > 0 ? "close" : "plus"} onClick={toggleRival}>
            {rival.length > 0 ? "Remove rival" : "Add a rival"}
          </Button>
        }
      >
        {rival.length > 0 && (
          <>
            <TextField
              {...form.bind("rival_score")}
              label="Rival's final score"
              keyboard="decimal"
            />
            <RoundList
              {...list}
              field="rival"
              whose="Rival's round"
              rounds={rival}
              side={answer?.rival}
            />
          </>
        )}
      </Card>
      <Card title="Rules for unplayed rounds">
        <Segments
          {...rules}
          bare
          look="tiles"
          label="Rule set"
          options={reference.rule_sets.map(({ name, title }) => ({
            value: name,
            label: title,
            detail: valueUnder(name, answer),
          }))}
        />
        <p class={rules.error ? "error" : "hint"}>{rules.error ?? ruleSet?.meaning}</p>
        <Fold
          title="Scoring and rounds"
          wanted={form.uses("scoring", "rounds", "no_cut_exception")}
        >
          <TextField
            {...form.bind("rounds")}
            label="Rounds in the event"
            keyboard="numeric"
            placeholder={String(answer?.rounds.length ?? "")}
          />
          <ScoringFields form={form} scale="1, ½, 0" />
        </Fold>
      </Card>
    </>
  );
}
