// The ways in which an event comes to be the open one.
import type { ReadAnswer, ResultsFile } from "topboard";
import { usualBoards } from "../entry/swiss/teams";
import { engine } from "../library/engine";
import type { Fault } from "../library/types";
import type { Fields } from "../state/link";
import { closeLayers, forms, setForm } from "../state/place";
import { remembered } from "../state/storage";
import { Store } from "../state/store";
import { forgetSteps } from "../state/undo";
import { eventInLink } from "./eventLink";
import { current, currentId, fetchEvent, keep, newId, setCurrent } from "./keeper";
import { noEvent, type OpenEvent, type Settings } from "./openEvent";
import { gameOf, readRequest } from "./reading/answer";
import { documentOf, eventOf } from "./savedEvent";
import { find } from "./shelf";

/** What is being looked at in the open event: its tab, the search, the outlook's fields. */
export const view = remembered<Fields>("results.view", {});

/** What is being opened, in words. */
export const opening = new Store<string | undefined>(undefined);

/** Why the last thing could not be opened. With an `event`, the user may still want to try it. */
export const refusal = new Store<{ fault: Fault; event?: OpenEvent } | undefined>(undefined);

/** Counts the times that another event, or none, has become the open one. */
export const serial = new Store(0);

function show(id: string, event: OpenEvent | undefined, wanted: Fields = {}) {
  closeLayers();
  forgetSteps((step) => step.view === "results");
  refusal.set(undefined);
  view.set(wanted);
  setCurrent(event && { id, event });
  serial.set(serial.get() + 1);
  scrollTo(0, 0);
}

export function closeEvent() {
  show("", undefined);
}

let queue = Promise.resolve();

/** Takes one thing at a time, in the order asked, so that the last one asked for is left open. */
function inTurn(what: string, open: () => Promise<void>) {
  opening.set(what);
  const turn = queue.then(open).catch(refuseForStorage);
  queue = turn;
  void turn.then(() => queue === turn && opening.set(undefined));
}

function refuse(message: string) {
  refusal.set({ fault: { message } });
}

export function refuseForStorage() {
  refuse(
    "The events on this device could not be reached. The browser may be blocking its storage.",
  );
}

/** An event that is kept already is not listed twice. One that cannot be read is not kept yet. */
async function adopt(event: OpenEvent, wanted?: Fields) {
  const twin = event.game && (await find(documentOf(event)).catch(() => undefined));
  const id = twin ?? newId();
  show(id, (twin ? await fetchEvent(twin) : undefined) ?? event, wanted);
  if (event.game && !twin) keep({ id, event });
}

export function openAnyway(event: OpenEvent) {
  show(newId(), event);
}

export function openFiles(files: readonly ResultsFile[], settings: Settings = {}) {
  const [first] = files;
  if (!first) return;
  inTurn(first.name, async () => {
    const saved = files.length === 1 && eventOf(new TextDecoder().decode(first.bytes));
    if (saved) return adopt(saved);
    const reply = await engine.ask<ReadAnswer>(readRequest({}), [first]);
    const event = {
      ...noEvent,
      files,
      settings,
      game: "error" in reply ? undefined : gameOf(reply.answer),
    };
    const fault = "error" in reply ? reply.error : reply.answer.fault;
    if (fault && current.get()?.event.game) refusal.set({ fault, event });
    else await adopt(event);
  });
}

const blankEvents = {
  swiss: { game: "swiss", entered: { players: [], games: [] } },
  teams: { game: "swiss", entered: { teams: [], players: [], boards: usualBoards, matches: [] } },
  bridge: { game: "bridge", entered: { pairs: [], results: [] } },
} as const;

export function startEvent(kind: keyof typeof blankEvents, settings: Settings = {}) {
  const event = { ...noEvent, ...blankEvents[kind], settings };
  inTurn("a new event", () => adopt(event, { tab: "enter" }));
}

export function openKept(id: string) {
  inTurn("the event", async () => {
    const event = await fetchEvent(id);
    if (event) show(id, event);
    else refuse("That event is gone, damaged, or was kept by a later version of topboard.");
  });
}

function followLink() {
  const { event: packed, ...wanted } = forms.get().results ?? {};
  if (packed === undefined) return;
  setForm("results", undefined);
  inTurn("the link", async () => {
    const event = await eventInLink(packed);
    if (typeof event === "string") refuse(event);
    else await adopt(event, wanted);
  });
}

/** Brings back what was open before a reload, and opens any link that arrives. */
export function startOpening() {
  const id = currentId.get();
  if (id)
    inTurn("the event", async () => {
      const event = await fetchEvent(id).catch(() => undefined);
      if (event) setCurrent({ id, event });
      else currentId.set("");
    });
  followLink();
  forms.listen(() => queueMicrotask(followLink));
}
