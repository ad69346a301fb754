import type { SwissCalcAnswer, SwissTiebreaksAnswer } from "topboard";
import { exampleKeys } from "../calculator/example";
import { ExampleHint } from "../calculator/ExampleHint";
import type { CalculatorForm } from "../calculator/useCalculatorForm";
import { guardAgainstDoubleTap } from "../state/tapGuard";
import { usualCuts } from "../swiss/reference";
import { CutExceptionField, ScaleField } from "../swiss/ScoringFields";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { SelectField, TextField } from "../ui/fields";
import { Fold } from "../ui/Fold";
import type { Form } from "../ui/form";
import { Segments } from "../ui/Segments";
import { halves } from "../ui/words";
import { RoundList } from "./RoundList";
import { blankRound, fieldOf, type Round } from "./rounds";

export const customCut = "custom";

interface Props {
  form: Form;
  owner: CalculatorForm;
  own: Round[];
  rival: Round[];
  reference: SwissTiebreaksAnswer;
  answer: SwissCalcAnswer | undefined;
  /** The rule set that the chosen tie-break brings with it, if it does. */
  fixedRules: string | undefined;
}

function tiebreakOptions({ tiebreaks }: SwissTiebreaksAnswer) {
  return [
    { value: "BH", label: "No cut" },
    ...usualCuts.map(({ modifier, name }) => ({ value: `BH${modifier}`, label: name })),
    { value: customCut, label: "Another cut…" },
    ...tiebreaks
      .filter(({ code, in_calculator }) => in_calculator && code !== "BH")
      .map(({ code, name }) => ({ value: code, label: `${name} (US Chess)` })),
  ];
}

function valueUnder(rules: string, answer: SwissCalcAnswer | undefined): string {
  const row = answer?.by_rules.find((other) => other.rules === rules);
  const values = [row?.value, row?.rival_value].filter((value) => typeof value === "number");
  return values.map(halves).join(" : ") || "?";
}

export function BuchholzForm({ form, owner, own, rival, reference, answer, fixedRules }: Props) {
  const rules = form.bind("rules", reference.rule_sets[0]?.name);
  const ruleSet = reference.rule_sets.find(({ name }) => name === (fixedRules ?? rules.value));
  const offered = fixedRules && ruleSet ? [ruleSet] : reference.rule_sets;
  const meaning = fixedRules
    ? "This tie-break always uses these rules. Choose a Buchholz cut to use others."
    : ruleSet?.meaning;
  const list = { form, owner, kinds: reference.unplayed, needsBefore: ruleSet?.needs_score_before };

  const toggleRival = () => {
    const keys = exampleKeys(form.fields);
    if (rival.length > 0) {
      const example = keys.filter((key) => !key.startsWith("rival")).join(" ");
      owner.discard("Removed the rival", { rival: "", rival_score: "", example });
      return;
    }
    const score = keys.includes("score") ? "" : (form.fields.score ?? "");
    form.change({ rival: fieldOf(own.map(() => blankRound)), rival_score: score });
    guardAgainstDoubleTap();
  };

  return (
    <>
      <Card title="Your event" action={<ExampleHint form={form} />}>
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
          value={fixedRules ?? rules.value}
          onChange={(name) => !fixedRules && rules.onChange(name)}
          bare
          look="tiles"
          label="Rule set"
          options={offered.map(({ name, title }) => ({
            value: name,
            label: title,
            detail: valueUnder(name, answer),
          }))}
        />
        <p class={rules.error ? "error" : "hint"}>{rules.error ?? meaning}</p>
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
          <ScaleField {...form.bind("scoring")} scale={[1, 0.5, 0]} />
          <CutExceptionField form={form} />
        </Fold>
      </Card>
    </>
  );
}
