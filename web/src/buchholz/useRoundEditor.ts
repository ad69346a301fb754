// What typing, pasting and tapping do to a list of rounds. The library splits a list, in the
// worker, so every step that waits for it looks again at what the rows hold by then.
import { useRef, useState } from "preact/hooks";
import type { UnplayedKind } from "topboard";
import { exampleKeys } from "../calculator/example";
import type { CalculatorForm } from "../calculator/useCalculatorForm";
import { sentenceOf } from "../library/document";
import { engine } from "../library/engine";
import { offerUndo } from "../state/undo";
import { counted } from "../ui/words";
import {
  blankRound,
  fieldOf,
  hasOpponent,
  hasOptions,
  hasRoomForList,
  holdsList,
  isBlank,
  roundOf,
  roundsOf,
  withHalvesJoined,
  type Round,
} from "./rounds";

/** The row that is being typed in. Its text stays as it is, even once it spells "bye". */
export interface Draft {
  row: number;
  text: string;
  /** The round before this typing began. */
  base: Round;
}

export interface Focus {
  row: number;
  /** The typing goes on in this row, so its text is not selected. */
  typing?: boolean;
}

// "3 4.5 b" has the finished part "3 4.5". In "2 1" the 1 may yet become the 1/2 of 2½.
const finishedAndLastWord = /^(.*\S)[\s;]+(?!1\/?$)([^\s;]+[\s;]*)$/;

export function useRoundEditor(
  form: CalculatorForm,
  field: string,
  kinds: readonly UnplayedKind[],
) {
  const draft = useRef<Draft>();
  const [, redraw] = useState({});
  const [focus, setFocus] = useState<Focus>();
  const [splitting, setSplitting] = useState(0);
  const [remark, setRemark] = useState<{ about: string; text: string }>();

  const setDraft = (next: Draft | undefined) => {
    draft.current = next;
    redraw({});
  };
  const shown = () => roundsOf(form.latest()[field] ?? "", kinds);
  const isExample = () => exampleKeys(form.latest()).includes(field);
  /** The reader's own rounds, which an example's are not. */
  const own = () => (isExample() ? shown().map(() => blankRound) : shown());
  const setRounds = (rounds: readonly Round[]) => form.change({ [field]: fieldOf(rounds) });
  /** Adding or removing a row leaves an example as one. */
  const setRows = (rounds: readonly Round[]) =>
    form.change({ [field]: fieldOf(rounds), example: form.latest().example ?? "" });
  const remarkOnRows = (text: string) => setRemark({ about: form.latest()[field] ?? "", text });

  /** Gives `take` the rounds in a list, unless the rows change before they are known. */
  const split = async (text: string, take: (rounds: Round[]) => void) => {
    const asked = form.latest()[field];
    setSplitting((count) => count + 1);
    const reply = await engine.split(text);
    setSplitting((count) => count - 1);
    if (form.latest()[field] !== asked) return;
    if ("error" in reply) {
      remarkOnRows(sentenceOf(reply.error));
      return;
    }
    const { entries, doubtful } = reply.answer;
    take(entries.map((entry) => roundOf(entry, kinds)));
    if (doubtful)
      remarkOnRows(`“${doubtful}” was read as a round for each number. Write a half as 3.5 or 3½.`);
  };

  const spread = (row: number, list: readonly Round[]) =>
    setRounds(own().toSpliced(row, Math.max(1, list.length), ...list));

  const goTo = (row: number) => {
    if (row === shown().length) setRows([...shown(), blankRound]);
    setFocus({ row });
  };

  const type = (row: number, text: string) => {
    const base = draft.current?.row === row ? draft.current.base : (own()[row] ?? blankRound);
    setDraft({ row, text, base });
    setRounds(own().with(row, { ...base, score: text }));
    const [, finished, lastWord = ""] = finishedAndLastWord.exec(withHalvesJoined(text)) ?? [];
    if (!finished || !hasRoomForList(own(), row)) return;
    void split(finished, (list) => {
      // The "half" of "half bye" is not yet a round.
      if (
        draft.current?.row !== row ||
        !list.every(({ kind, score }) => kind || /\d|½/.test(score))
      )
        return;
      spread(row, [...list, { ...blankRound, score: lastWord }]);
      setDraft({ row: row + list.length, text: lastWord, base: blankRound });
      setFocus({ row: row + list.length, typing: true });
    });
  };

  /** Spreads a row's list, if it holds one, and then gives `after` the row that follows. */
  const finish = (row: number, after: (next: number) => void) => {
    if (!holdsList(own(), row)) {
      after(row + 1);
      return;
    }
    void split(withHalvesJoined(own()[row]?.score ?? ""), (list) => {
      if (draft.current?.row === row) setDraft(undefined);
      spread(row, list);
      after(row + list.length);
    });
  };

  const enter = (row: number) => {
    // Keys that come before the list is spread must not join its last score.
    if (holdsList(own(), row)) type(row, `${own()[row]?.score ?? ""} `);
    finish(row, goTo);
  };

  const leave = (row: number, isTypingElsewhere: () => boolean) => {
    if (draft.current?.row === row) setDraft(undefined);
    if (holdsList(own(), row)) finish(row, (next) => isTypingElsewhere() && goTo(next));
  };

  /** Puts a list in place of the rounds from `row` on. */
  const replaceFrom = (row: number, list: readonly Round[], undoable: boolean) => {
    const replaced = own()
      .slice(row)
      .filter((round) => !isBlank(round));
    const changes = { [field]: fieldOf([...own().slice(0, row), ...list]) };
    setDraft(undefined);
    if (undoable && replaced.length > 0)
      form.discard(`The list replaced ${counted(replaced.length, "round")}`, changes);
    else form.change(changes);
  };

  const setKind = (row: number, kind: string, name: string) => {
    const before = own()[row] ?? blankRound;
    const round = { ...blankRound, kind, score: hasOpponent(kind) ? before.score : "" };
    const put = (next: Round) => setRounds(own().toSpliced(row, 1, next));
    setDraft(undefined);
    put(round);
    if (round.score !== before.score || hasOptions(before))
      offerUndo(`Changed ${name.toLowerCase()}`, () => put(before));
  };

  const remove = (row: number, count: number, label: string) => {
    const removed = shown().slice(row, row + count);
    const wasAll = removed.length === shown().length;
    const wasExample = isExample();
    setDraft(undefined);
    setRows(shown().toSpliced(row, count));
    offerUndo(label, () => {
      const rest = wasAll && shown().every(isBlank) ? [] : shown();
      const back = wasExample && !isExample() ? removed.map(() => blankRound) : removed;
      setRows(rest.toSpliced(row, 0, ...back));
    });
  };

  return {
    draft: draft.current,
    focus,
    busy: splitting > 0,
    remark: remark?.about === form.fields[field] ? remark?.text : undefined,
    change: (row: number, changed: (round: Round) => Round) => {
      setDraft(undefined);
      setRounds(own().with(row, changed(own()[row] ?? blankRound)));
    },
    setKind,
    split,
    goTo,
    type,
    enter,
    leave,
    replaceFrom,
    remove,
  };
}

export type RoundEditor = ReturnType<typeof useRoundEditor>;
