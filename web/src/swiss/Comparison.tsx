import type { Document, ResultsFile, Standing, SwissRankAnswer } from "topboard";
import type { Request } from "../library/types";
import { useReply } from "../library/useReply";
import { Exports } from "../results/Exports";
import type { Opened } from "../results/useOpened";
import { useLayer } from "../state/place";
import { guardAgainstDoubleTap } from "../state/tapGuard";
import { Blocks, Notes } from "../ui/Blocks";
import { Button } from "../ui/Button";
import { Current } from "../ui/Current";
import { FaultNotice, Notice } from "../ui/Notice";
import { Sheet } from "../ui/Sheet";
import { SettleTie } from "./SettleTie";

interface Picked {
  who: string;
  rival?: string;
  /** The rival is about to be picked from the table. */
  picking?: boolean;
}

/** The player whose sheet is open. Back closes it, and ends the picking of a rival too. */
export function usePicked({ view, setView }: Opened) {
  const [who, setWho] = useLayer<string>("who");
  const picked: Picked | undefined =
    who === undefined
      ? undefined
      : { who, rival: view.rival || undefined, picking: Boolean(view.picking) };
  const setPicked = (next: Picked | undefined) => {
    setWho(next?.who);
    setView({ rival: next?.rival ?? "", picking: next?.picking ? "true" : "" });
  };
  const pickPlayer = (key: string) => {
    // The sheet rises under the finger, and the second half of a double tap must not land on it.
    guardAgainstDoubleTap();
    setPicked(picked?.picking && who !== key ? { who: picked.who, rival: key } : { who: key });
  };
  return { picked, setPicked, pickPlayer };
}

interface PickingProps {
  who: string;
  answer: SwissRankAnswer | undefined;
  onCancel: () => void;
}

export function Picking({ who, answer, onCancel }: PickingProps) {
  return (
    <div class="picking">
      <Notice
        tone="warn"
        action={
          <Button kind="quiet" onClick={onCancel}>
            Cancel
          </Button>
        }
      >
        Tap the {answer?.words.player} to compare with{" "}
        {answer?.standings.find(({ number }) => String(number) === who)?.name}.
      </Notice>
    </div>
  );
}

/** The sentences that come before the working. */
function openingOf({ blocks }: Document) {
  const end = blocks.findIndex(({ type }) => type !== "paragraph");
  return end < 0 ? blocks : blocks.slice(0, end);
}

interface Props {
  opened: Opened;
  picked: Picked;
  onPick: (picked: Picked | undefined) => void;
  players: readonly Standing[];
  words: SwissRankAnswer["words"];
  /** Whether a play-off or lots can be entered. */
  canSettle: boolean;
  request: Request;
  files: readonly ResultsFile[];
}

/** One player's working, or why one of two is ahead. */
export function Comparison(props: Props) {
  const { opened, picked, onPick, players, words, canSettle, request, files } = props;
  const { who, rival } = picked;
  const explain = { ...request, command: "swiss explain", who, rival };
  const asked = useReply(explain, files);
  const placeOf = (key?: string) => players.findIndex(({ number }) => String(number) === key);
  const player = players[placeOf(who)];
  const names = [who, rival].flatMap((key) => players[placeOf(key)]?.name ?? []);
  const neighbours = [players[placeOf(who) - 1], players[placeOf(who) + 1]];

  return (
    <Sheet title={names.join(" against ")} onClose={() => onPick(undefined)}>
      <div class="field no-print" role="group" aria-label="Compare with">
        <span class="label">Compare with</span>
        <div class="chips">
          {neighbours.map((other, index) => {
            const key = String(other?.number);
            return (
              other && (
                <Button
                  key={key}
                  icon={index === 0 ? "up" : "down"}
                  pressed={key === rival}
                  onClick={() => onPick({ who, rival: key === rival ? undefined : key })}
                >
                  <span>{other.name}</span>
                </Button>
              )
            );
          })}
          <Button onClick={() => onPick({ who, picking: true })}>Another…</Button>
        </div>
      </div>
      <FaultNotice asked={asked} />
      <Current asked={asked}>
        {({ answer, document }) => (
          <>
            <Blocks blocks={openingOf(document)} announce />
            {player && canSettle && <SettleTie key={who} {...{ opened, player, players, words }} />}
            <Blocks blocks={document.blocks.slice(openingOf(document).length)} />
            <Notes answer={answer} />
          </>
        )}
      </Current>
      {!asked.error && (
        <Exports name="explanation" result={asked.result} request={explain} files={files} />
      )}
    </Sheet>
  );
}
