import type { Result, SwissCalcAnswer, SwissTiebreaksAnswer } from "topboard";
import { Calculator } from "../calculator/Calculator";
import { asExample } from "../calculator/example";
import { figuresOf } from "../calculator/figures";
import { OtherCalculator } from "../calculator/OtherCalculator";
import type { Preset } from "../calculator/PresetPicker";
import { gapIn, isWorking } from "../calculator/rounds";
import { useCalculatorForm } from "../calculator/useCalculatorForm";
import type { Request } from "../library/types";
import { useReply } from "../library/useReply";
import type { Fields } from "../state/link";
import { Blocks, Notes } from "../ui/Blocks";
import { formOfChanges, pick } from "../ui/form";
import { halves } from "../ui/words";
import { BuchholzForm, customCut } from "./BuchholzForm";
import { BuchholzHelp } from "./BuchholzHelp";
import { Contributions } from "./Contributions";
import { entriesOf, isBlank, roundsOf, type Round } from "./rounds";

interface Props {
  reference: Result<SwissTiebreaksAnswer>;
}

function presetsOf({ presets }: SwissTiebreaksAnswer): Preset[] {
  const typed = (value: string | string[]) =>
    [value]
      .flat()
      .join(";")
      .replace(/(\d)\.5\b/g, "$1½");
  const examples = presets.map(({ title, request }) => ({
    label: title,
    fields: asExample(
      Object.fromEntries(Object.entries(request).map(([key, value]) => [key, typed(value)])),
      ["entries", "score", "rival", "rival_score"],
    ),
  }));
  return [...examples, { label: "Empty form", fields: { entries: ";;;;" } }];
}

function requestOf(fields: Fields, own: Round[], rival: Round[], needsBefore: boolean): Request {
  return {
    command: "swiss calc",
    entries: entriesOf(own, needsBefore),
    ...figuresOf(fields, ["score", "rounds", "rules", "scoring", "no_cut_exception"]),
    ...(fields.tiebreak === customCut
      ? { cut_low: "0", ...figuresOf(fields, ["cut_low", "cut_high"]) }
      : pick(fields, ["tiebreak"])),
    ...(!rival.every(isBlank) && {
      rival: entriesOf(rival, needsBefore),
      ...figuresOf(fields, ["rival_score"]),
    }),
  };
}

export function Buchholz({ reference }: Props) {
  const { unplayed, rule_sets } = reference.answer;
  const presets = presetsOf(reference.answer);
  const owner = useCalculatorForm("buchholz", presets[0]?.fields ?? {});
  const { fields } = owner;
  const own = roundsOf(fields.entries ?? "", unplayed);
  const rival = fields.rival ? roundsOf(fields.rival, unplayed) : [];
  const ruleSetNamed = (wanted?: string) => rule_sets.find(({ name }) => name === wanted);
  const needsBefore = ruleSetNamed(fields.rules)?.needs_score_before ?? false;
  const request = requestOf(fields, own, rival, needsBefore);
  const replied = useReply<SwissCalcAnswer>(request);
  const error =
    gapIn("entries", own.map(isBlank), 1, "score") ??
    gapIn("rival", rival.map(isBlank), 0, "score") ??
    replied.error;
  const current = error ? undefined : replied.result?.answer;

  const detailOf = ({ buchholz, median, rules }: SwissCalcAnswer) =>
    [
      `Uncut: ${halves(buchholz)}`,
      `Median-1: ${halves(median)}`,
      ruleSetNamed(rules)?.title,
      fields.scoring && `Scored ${fields.scoring}`,
    ]
      .filter(Boolean)
      .join(" · ");

  return (
    <Calculator
      title="Buchholz tie-break"
      purpose="Your opponents' scores, with byes, forfeits and cuts counted as the rules say."
      other={<OtherCalculator view="records">For card games</OtherCalculator>}
      presets={presets}
      form={owner}
      request={request}
      asked={{ ...replied, error }}
      summarise={({ answer }) => ({
        figure: halves(answer.value),
        label: answer.tiebreak_name,
        detail: answer.rival ? answer.verdict : detailOf(answer),
      })}
      picture={({ answer }) => <Contributions answer={answer} />}
      working={({ answer, document }) => (
        <>
          <Notes answer={answer} />
          <Blocks blocks={document.blocks.filter(isWorking)} />
        </>
      )}
      help={<BuchholzHelp reference={reference.answer} />}
    >
      <BuchholzForm
        form={formOfChanges(fields, owner.change, error, current?.diagnostics)}
        owner={owner}
        own={own}
        rival={rival}
        reference={reference.answer}
        answer={current}
        fixedRules={replied.result?.answer.rules_fixed ? replied.result.answer.rules : undefined}
      />
    </Calculator>
  );
}
