import type { Result, SwissRankAnswer, SwissTiebreaksAnswer } from "topboard";
import { SwissEntry } from "../entry/swiss/SwissEntry";
import { Prizes } from "../prizes/Prizes";
import { ChangeList } from "../results/ChangeList";
import { CheckReport, CheckVerdict } from "../results/Check";
import { Event } from "../results/Event";
import { current } from "../results/keeper";
import { MovesNotice } from "../results/moves";
import { changeKeys } from "../results/openEvent";
import type { Opened } from "../results/useOpened";
import type { Fields } from "../state/link";
import { Announce } from "../ui/Announce";
import { Card } from "../ui/Card";
import { Current } from "../ui/Current";
import { formOf } from "../ui/form";
import { FaultNotice, NoteNotice, Notice } from "../ui/Notice";
import { Segments } from "../ui/Segments";
import { capitalised } from "../ui/words";
import { isOrderWarning } from "./answers";
import { Comparison, Picking, usePicked } from "./Comparison";
import { GameQuestion } from "./GameQuestion";
import { Outlook } from "./Outlook";
import { gameNamed } from "./play";
import { PlayerTable } from "./PlayerTable";
import { SwissRules } from "./SwissRules";
import { TeamsOrPlayers } from "./TeamsOrPlayers";
import { shortNameOf } from "./TiebreakList";
import { useSwissEvent, type SwissEvent } from "./useSwissEvent";

interface Props {
  opened: Opened;
  reference: Result<SwissTiebreaksAnswer>;
}

function gistOf(answer: SwissRankAnswer): string {
  const names = answer.tiebreaks.map((code) => shortNameOf(code, answer));
  const order = answer.tiebreaks.includes("PTS")
    ? names
    : [capitalised(answer.words.points), ...names];
  return `${answer.rules_title} · ${order.join(", ")}`;
}

const outlookPrefix = "outlook_";

function outlookFields(view: Fields): Fields {
  const own = Object.entries(view).filter(([key]) => key.startsWith(outlookPrefix));
  return Object.fromEntries(own.map(([key, value]) => [key.slice(outlookPrefix.length), value]));
}

function inView(outlook: Fields): Fields {
  return Object.fromEntries(
    Object.entries(outlook).map(([key, value]) => [outlookPrefix + key, value]),
  );
}

function latestEntered() {
  const entered = current.get()?.event.entered;
  return entered && "players" in entered ? entered : undefined;
}

function tabsOf({ ranked, check, entered, begun, looksAtPlayers }: SwissEvent) {
  const answer = ranked.result?.answer;
  const tabs = [
    { value: "enter", label: "Enter", offered: Boolean(entered) },
    { value: "standings", label: "Standings", offered: begun },
    { value: "crosstable", label: "Crosstable", offered: begun && !answer?.ranking_only },
    {
      value: "outlook",
      label: "Outlook",
      offered: !looksAtPlayers && Boolean(answer?.pending.length),
    },
    { value: "prizes", label: "Prizes", offered: begun && !looksAtPlayers },
    { value: "check", label: "Check", offered: Boolean(check.asked.result) || check.asked.busy },
  ];
  return tabs.filter(({ offered }) => offered);
}

const changeNames: Record<string, string | undefined> = {
  correct: "Correction",
  play_off: "Play-off",
  lots: "Lots",
  merge: "Merged names",
};

function Changes({ opened, answer }: { opened: Opened; answer: SwissRankAnswer | undefined }) {
  // A change that the library refuses has no sentence of its own, but must still be listed.
  const describe = (key: string, value: string) =>
    answer?.changes.find((change) => change.key === key && change.value === value)?.text ??
    `${changeNames[key] ?? key}: ${value}`;
  return <ChangeList opened={opened} describe={describe} />;
}

/** What must be known before the table is believed. An order that differs outweighs the check. */
function Verdicts({ event, onCheck }: { event: SwissEvent; onCheck: () => void }) {
  const order = event.ranked.result?.answer.diagnostics.find(isOrderWarning);
  return (
    <>
      {order ? (
        <NoteNotice note={order} />
      ) : (
        <CheckVerdict asked={event.check.asked} onOpen={onCheck} />
      )}
      {event.change && <MovesNotice {...event.change} />}
    </>
  );
}

export function SwissResults({ opened, reference }: Props) {
  const { view, setView } = opened;
  const { picked, setPicked, pickPlayer } = usePicked(opened);
  // The entry of matches shows the scores that the library makes of their boards.
  const entersMatches = view.tab === "enter" && "teams" in (opened.event.entered ?? {});
  const event = useSwissEvent(opened, reference.answer, view.tab === "crosstable" || entersMatches);
  const { ranked, request, files, entered, play } = event;
  const answer = ranked.result?.answer;
  const form = formOf(opened.fields, opened.setFields, ranked.error);
  const blamesChange = changeKeys.includes(ranked.error?.field ?? "");
  // If the results do not fit a game that was chosen, the last answer is still the other game's.
  const ruled = gameNamed(reference.answer, answer?.rules) === play.game ? answer : undefined;

  const tabs = tabsOf(event);
  const tab =
    tabs.find(({ value }) => value === view.tab)?.value ?? (event.begun ? "standings" : "enter");
  const setTab = (next: string) => setView({ tab: next });
  const showsTable = tab === "standings" || tab === "crosstable";
  const changes = !event.looksAtPlayers && <Changes opened={opened} answer={answer} />;

  return (
    <>
      <Event
        opened={opened}
        title={answer?.event}
        // The frame keeps its height as results are entered, so that no name moves under a finger.
        subtitle={
          tab === "enter" ? "Entered by hand" : answer && `${answer.subject} · ${answer.read}`
        }
        gist={ruled ? gistOf(ruled) : (play.game?.title ?? "The usual ones")}
        failed={Boolean(ranked.error) && !blamesChange && tab !== "enter"}
        rules={
          <SwissRules
            {...{ opened, form, play }}
            answer={ruled}
            reference={reference.answer}
            event={event}
          />
        }
      >
        <Announce text={answer ? `${answer.standings[0]?.name ?? "Nobody"} is first.` : ""} />
        {opened.files.length > 1 && (
          <Notice tone="warn">Only the first file, {files[0]?.name}, is shown.</Notice>
        )}
        {tab !== "enter" && <FaultNotice asked={ranked} />}
        {tab !== "enter" && <GameQuestion {...{ opened, ranked }} games={reference.answer.games} />}
        {tab !== "enter" && event.hasIndividuals && <TeamsOrPlayers opened={opened} />}
        {ranked.error
          ? changes
          : showsTable && <Verdicts event={event} onCheck={() => setTab("check")} />}
        <Card>
          <Segments bare look="tabs" label="Show" value={tab} onChange={setTab} options={tabs} />
          {picked?.picking && (
            <Picking who={picked.who} answer={answer} onCancel={() => setPicked(undefined)} />
          )}
          {tab === "enter" && entered && (
            <>
              <SwissEntry
                saved={entered}
                game={play.game}
                answer={play.boards === undefined ? undefined : answer}
                latest={() => latestEntered() ?? entered}
                onChange={(next) => opened.update({ entered: next })}
              />
              <div aria-busy={ranked.busy} hidden />
              <FaultNotice asked={ranked} />
            </>
          )}
          {tab === "prizes" && (
            <Current asked={ranked}>
              {(shown) => (
                <Prizes {...{ opened, request, files }} ranked={shown.answer} onPick={pickPlayer} />
              )}
            </Current>
          )}
          {tab === "check" && <CheckReport {...event.check} />}
          {tab === "outlook" && (
            <Outlook
              event={event}
              files={files}
              fields={outlookFields(view)}
              setFields={(fields) => setView(inView(fields))}
              onPick={pickPlayer}
            />
          )}
          {showsTable && (
            <PlayerTable {...{ opened, event }} chosen={picked?.who} onPick={pickPlayer} />
          )}
        </Card>
        {!ranked.error && changes}
      </Event>
      {picked && !picked.picking && answer && (
        <Comparison
          {...{ opened, picked, request, files }}
          words={answer.words}
          canSettle={!event.looksAtPlayers}
          onPick={setPicked}
          players={answer.standings}
        />
      )}
    </>
  );
}
