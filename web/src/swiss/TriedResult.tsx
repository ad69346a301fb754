import { useState } from "preact/hooks";
import type { PendingGame, PendingScores } from "topboard";
import { Segments } from "../ui/Segments";
import { numbersIn, scoreLabel } from "./outcomes";
import { ScoreFields } from "./ScoreFields";

interface Props {
  game: PendingGame;
  names: readonly string[];
  /** Names the game for a screen reader. */
  label: string;
  /** A single game of chess, whose results are written as figures. */
  isChess: boolean;
  /** As the library takes it, or empty. */
  result: string;
  onChange: (result: string) => void;
}

const outcomes = [
  { value: "win", plain: "1-0", figures: "1–0", word: "Won" },
  { value: "draw", plain: "draw", figures: "½–½", word: "Draw" },
  { value: "loss", plain: "0-1", figures: "0–1", word: "Lost" },
] as const;

type Outcome = (typeof outcomes)[number];

/** The first is what the outcome means until another is chosen. Finished boards can leave none. */
function resultsOf(outcome: Outcome, scores: PendingScores | undefined): readonly string[] {
  return scores?.[outcome.value] ?? [outcome.plain];
}

function outcomeOf(result: string): Outcome | undefined {
  const [own, other] = result.includes(":") ? result.split(":") : (numbersIn(result) ?? []);
  if (own === undefined) return outcomes.find(({ plain }) => plain === result);
  return outcomes[1 - Math.sign(Number(own) - Number(other))];
}

/** Who wins, in one tap; and then by how much, where that counts. */
export function TriedResult({ game: { scores }, names, label, isChess, result, onChange }: Props) {
  const chosen = outcomeOf(result);
  const listed = chosen ? resultsOf(chosen, scores) : [];
  const possible = outcomes.filter((outcome) => resultsOf(outcome, scores).length > 0);
  const saysAll = chosen?.value === "draw" && listed.length === 1 && scores?.form !== "margins";
  const choose = (value: string) => {
    const outcome = outcomes.find((each) => each.value === value);
    onChange((outcome && resultsOf(outcome, scores)[0]) ?? "");
  };
  return (
    <>
      <Segments
        bare
        clearable
        label={label}
        options={possible.map(({ value, figures, word }) => ({
          value,
          label: isChess ? figures : word,
        }))}
        value={chosen?.value ?? ""}
        onChange={choose}
      />
      {chosen && scores && !saysAll && (
        <div class="by-how-much">
          {scores.form === "margins" ? (
            <TypedScore names={names} result={result} onChange={onChange} />
          ) : (
            <Segments
              bare
              label={`The score of ${label}`}
              options={listed.map((value) => ({ value, label: scoreLabel(value) }))}
              value={result}
              onChange={onChange}
            />
          )}
        </div>
      )}
    </>
  );
}

/** The last whole score stays assumed while a field is empty or holds no number. */
function TypedScore({ names, result, onChange }: Pick<Props, "names" | "result" | "onChange">) {
  const [unfinished, setUnfinished] = useState<string>();
  return (
    <ScoreFields
      labels={names}
      result={unfinished === result ? null : result.replace(":", "-")}
      onChange={(typed) => {
        setUnfinished(typed ? undefined : result);
        if (typed) onChange(typed);
      }}
    />
  );
}
