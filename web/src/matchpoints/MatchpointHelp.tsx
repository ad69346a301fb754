import type { BridgeTablesAnswer, Result } from "topboard";
import { Fold } from "../ui/Fold";
import { HelpTable } from "../ui/HelpTable";

export function MatchpointHelp({ reference }: { reference: Result<BridgeTablesAnswer> }) {
  const { document, answer } = reference;
  return (
    <>
      <Fold title="What does a percentage measure?">
        <p class="sentence">
          On each board you earn matchpoints for every pair with your cards whose score you beat or
          tie. Your percentage is your share of all that you could have earned. {answer.notes}
        </p>
      </Fold>
      <HelpTable title="What is the top for my field?" reference={document} id="tops">
        The top is what you earn by beating everyone who held your cards. An average board is worth
        half of it.
      </HelpTable>
      <HelpTable title="What are artificial scores?" reference={document} id="artificial_scores">
        When a board cannot be played, the director awards each side a share of the top. A board
        that you sat out gets none: leave it out altogether.
      </HelpTable>
      <Fold title="What does a penalty cost?">
        <p class="sentence">
          A penalty comes off your total, and the matchpoints available stay the same. So it costs
          100 × penalty ÷ (boards × top) percentage points: 3 matchpoints over 24 boards with a top
          of 10 cost 1.25. For a share of a top, type it with its sign, as in 25%.
        </p>
      </Fold>
      <HelpTable title="What do the bands mean?" reference={document} id="bands" />
      <HelpTable title="What does the movement change?" reference={document} id="movements">
        None of the arithmetic, only which pairs and boards you should count.
      </HelpTable>
    </>
  );
}
