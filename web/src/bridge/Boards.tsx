import type { BridgeTravellersAnswer } from "topboard";
import { useReply } from "../library/useReply";
import { Exports } from "../results/Exports";
import type { Opened } from "../results/useOpened";
import { Current } from "../ui/Current";
import { SelectField } from "../ui/fields";
import { BoardStepper, TravellerTable, travellerIn } from "./TravellerTable";
import type { BridgeEvent } from "./useBridgeEvent";

/** The travellers, a board at a time. */
export function Boards({ opened, event }: { opened: Opened; event: BridgeEvent }) {
  const { sessions = [], rules } = event.ranked.result?.answer ?? {};
  const last = typeof rules?.after_board === "number" ? rules.after_board : Infinity;
  const boards = sessions.flatMap(({ boards: numbers }, index) =>
    numbers
      .filter((board) => index < sessions.length - 1 || board <= last)
      .map((board) => ({
        session: index + 1,
        board,
        value: `${index + 1}/${board}`,
        label: sessions.length > 1 ? `Session ${index + 1}, board ${board}` : `Board ${board}`,
      })),
  );
  const at = Math.max(
    0,
    boards.findIndex(({ value }) => value === opened.view.traveller),
  );
  const { session = 1, board = 1, value = "" } = boards[at] ?? {};
  const show = (traveller: string) => opened.setView({ traveller });
  const stepTo = (other: { value: string } | undefined) => other && (() => show(other.value));

  const request = { ...event.request, command: "bridge travellers", board };
  const asked = useReply<BridgeTravellersAnswer>(request, event.files);
  const nth = asked.result?.answer.boards.findIndex((shown) => shown.session === session) ?? -1;
  const shown = asked.result?.answer.boards[nth];
  const traveller = asked.result && travellerIn(asked.result.document, nth);

  return (
    <>
      <SelectField bare label="Board" value={value} options={boards} onChange={show} />
      <BoardStepper
        title={traveller?.heading ?? ""}
        onPrevious={stepTo(boards[at - 1])}
        onNext={stepTo(boards[at + 1])}
      />
      <Current asked={asked}>
        {() =>
          traveller &&
          shown && (
            <TravellerTable
              table={traveller.table}
              label={traveller.heading}
              lines={shown.traveller}
              session={shown.session}
              board={shown.board}
            />
          )
        }
      </Current>
      <p class="hint no-print">Tap a line to make a ruling on it, or to take one back.</p>
      <Exports
        name="travellers"
        result={asked.error ? undefined : asked.result}
        request={{ ...request, board: undefined }}
        files={event.files}
      />
    </>
  );
}
