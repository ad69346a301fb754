import type { BridgeCalcAnswer, BridgeTablesAnswer, Result } from "topboard";
import { BandScale } from "../bridge/BandScale";
import { Calculator } from "../calculator/Calculator";
import { asExample } from "../calculator/example";
import { figuresOf } from "../calculator/figures";
import type { Preset } from "../calculator/PresetPicker";
import { useCalculatorForm } from "../calculator/useCalculatorForm";
import { AddToLog } from "../history/AddToLog";
import { isVerdict } from "../library/document";
import { useReply } from "../library/useReply";
import type { Fields } from "../state/link";
import { Blocks, Notes } from "../ui/Blocks";
import { formOfChanges } from "../ui/form";
import { Stats, type Stat } from "../ui/Stats";
import { capitalised, counted } from "../ui/words";
import { MatchpointForm, matchpointDefaults } from "./MatchpointForm";
import { MatchpointHelp } from "./MatchpointHelp";

interface Props {
  reference: Result<BridgeTablesAnswer>;
}

// A chosen preset describes the session, and only its result is an example.
const resultKeys = ["earned", "av_plus", "av", "av_minus", "penalty"];

// The form shows the defaults by itself, and the top follows from the pairs.
function presetsOf({ presets }: BridgeTablesAnswer): Preset[] {
  const examples = presets.map(({ title, fields }) => ({
    label: title,
    fields: asExample(
      Object.fromEntries(
        Object.entries(fields)
          .map(([key, value]) => [key, String(value ?? "")] as const)
          .filter(([key, value]) => key !== "top" && value !== matchpointDefaults[key]),
      ),
      resultKeys,
    ),
  }));
  return [...examples, { label: "Empty form", fields: {} }];
}

/** Nobody chose the example that the page opens on, so all of it gives way to what is typed. */
function openingOf([first]: readonly Preset[]): Fields {
  return asExample({ ...first?.fields, movement: "" }, Object.keys(matchpointDefaults));
}

function statsOf({ total_text, available, gap, gap_text, needed, inputs }: BridgeCalcAnswer) {
  const stats: Stat[] = [{ label: "Matchpoints", value: `${total_text} of ${available}` }];
  if (gap !== null && gap_text !== null)
    stats.push({ label: "Gap to target", value: gap_text, tone: gap < 0 ? "bad" : "good" });
  if (needed)
    stats.push({
      label: `Need on last ${inputs.remaining}`,
      value: needed.status === "possible" ? needed.percent_text : capitalised(needed.status),
    });
  return stats;
}

export function Matchpoints({ reference }: Props) {
  const presets = presetsOf(reference.answer);
  const owner = useCalculatorForm("matchpoints", openingOf(presets));
  const { fields } = owner;
  const request = { ...figuresOf(fields, Object.keys(matchpointDefaults)), command: "bridge calc" };
  const asked = useReply<BridgeCalcAnswer>(request);
  const current = asked.error ? undefined : asked.result?.answer;

  return (
    <Calculator
      title="Bridge percentage"
      purpose="Your matchpoints as a percentage, and what a target still needs."
      presets={presets}
      form={owner}
      request={request}
      asked={asked}
      summarise={({ answer }) => ({
        figure: answer.percent_text,
        label: capitalised(answer.band),
        detail: `${counted(answer.inputs.boards, "board")}, top ${answer.top}. ${answer.includes ?? ""}`,
      })}
      picture={({ answer }) => (
        <>
          <BandScale bands={answer.bands} percent={answer.percent} target={answer.target_percent} />
          <Stats stats={statsOf(answer)} />
        </>
      )}
      working={({ answer, document }) => (
        <>
          <Blocks blocks={document.blocks.filter((block) => !isVerdict(block))} />
          <Notes answer={answer} />
        </>
      )}
      actions={
        current && (
          <AddToLog name="matchpoints" boards={current.inputs.boards} percent={current.percent} />
        )
      }
      help={<MatchpointHelp reference={reference} />}
    >
      <MatchpointForm
        form={formOfChanges(fields, owner.change, asked.error, current?.diagnostics)}
        reference={reference.answer}
        answer={current}
      />
    </Calculator>
  );
}
