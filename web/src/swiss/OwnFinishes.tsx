import type { Result, SwissOutlookAnswer } from "topboard";
import { sectionOf } from "../library/document";
import { Blocks } from "../ui/Blocks";
import { Button } from "../ui/Button";
import { Table } from "../ui/Table";
import { exampleOf, type Extreme, type Prospect } from "./outlookAnswer";

interface Props {
  result: Result<SwissOutlookAnswer>;
  onPlay: (results: string[], place: number) => void;
}

const extremes: readonly Extreme[] = ["best", "worst"];

/** The chosen player's best and worst finishes. A tap on one plays results that bring it about. */
export function OwnFinishes({ result: { answer, document }, onPlay }: Props) {
  const { player } = answer;
  if (!player || player.best === player.worst)
    return <Blocks blocks={sectionOf(document, "own_results")} />;
  const play = (prospect: Prospect, extreme: Extreme) =>
    onPlay(exampleOf(answer, prospect, extreme), prospect[extreme]);

  return (
    <>
      {sectionOf(document, "own_results").map((block) =>
        block.type !== "table" ? (
          <Blocks key={block.type} blocks={[block]} />
        ) : (
          <Table
            key={block.type}
            table={block}
            label="Finishes after each result"
            dress={(content, row, column) => {
              const after = player.after[row];
              const extreme = extremes.find((id) => id === block.columns[column]?.id);
              if (!after || !extreme) return content;
              return (
                <button
                  type="button"
                  class="example"
                  aria-label={`Play the ${extreme} finish after ${after.score ?? `a ${after.result}`}: place ${after[extreme]}`}
                  onClick={() => play(after, extreme)}
                >
                  {content}
                </button>
              );
            }}
          />
        ),
      )}
      <div class="cluster no-print">
        {extremes.map((extreme) => (
          <Button
            key={extreme}
            icon={extreme === "best" ? "up" : "down"}
            onClick={() => play(player, extreme)}
          >
            Play the {extreme}
          </Button>
        ))}
      </div>
    </>
  );
}
