// Turns the setting that a message suggests, and the line that it names, into buttons.
import type { Setting } from "topboard";
import { closeLayers } from "../state/place";
import { Store } from "../state/store";
import type { Remediable, Remedy } from "../ui/Remedies";
import { isEditable } from "./editor/editable";
import { changeKeys, listOf, readingKeys, switchedRepair, withSetting } from "./openEvent";
import { useSheet } from "./sheets";
import type { Opened } from "./useOpened";

/** Counts the times that a remedy has asked to see the rules. */
export const rulesWanted = new Store(0);

const labels: Record<string, ((value: string) => string) | undefined> = {
  totals: (value) => (value === "printed" ? "Use the printed totals" : "Use the results"),
  table: (value) => `Read table ${value}`,
  event: (value) => `Show event ${value}`,
  session: (value) => `Show session ${value}`,
  round: (value) => `Show round ${value}`,
  columns: () => "Read it that way",
  schema: () => "Read it that way",
  encoding: () => "Read it that way",
  repair: () => "Make the repair",
  no_repair: () => "Read it as written",
  rules: () => "Use those rules",
  tiebreaks: () => "Use those tie-breaks",
  scoring: () => "Use that scoring",
  match_scoring: () => "Use that scoring",
  setting: () => "Use that setting",
  primary: () => "Rank by that score",
  players: () => "Rank the players",
  merge: () => "Merge them",
  play_off: () => "Count it as a play-off",
  correct: () => "Correct it",
};

/** Of the library's commands, those that are a tab of the event. */
const tabs: Record<string, { tab: string; label: string } | undefined> = {
  "swiss check": { tab: "check", label: "See the check" },
  "bridge check": { tab: "check", label: "See the check" },
  "swiss outlook": { tab: "outlook", label: "See the outlook" },
};

function changeBy({ event: { settings, changes } }: Opened, key: string, value: string) {
  if (changeKeys.includes(key))
    return { changes: { ...changes, [key]: [...new Set([...listOf(changes[key]), value])] } };
  if (key === "repair" || key === "no_repair")
    return { settings: { ...settings, ...switchedRepair(settings, value, key === "repair") } };
  if (key === "setting") return { settings: { ...settings, ...withSetting(settings, value) } };
  return { settings: { ...settings, [key]: value } };
}

export function useRemedies(opened: Opened): (message: Remediable) => Remedy[] {
  const [sheet, setSheet] = useSheet();

  const toShow = (label: string, show: () => void): Remedy[] => {
    const carryOut = () => {
      closeLayers();
      show();
    };
    return [{ label, carryOut }];
  };

  const ofSetting = ({ key, value }: Setting): Remedy[] => {
    if (key === "command") {
      const { tab, label } = tabs[value ?? ""] ?? {};
      const elsewhere = tab && label && opened.event.game && opened.view.tab !== tab;
      return elsewhere ? toShow(label, () => opened.setView({ tab })) : [];
    }
    if (value) {
      if (opened.changes[key]?.includes(value)) return [];
      const label = labels[key]?.(value) ?? "Score it that way";
      const carryOut = () => opened.updateWithUndo(`Done: ${label}`, changeBy(opened, key, value));
      return [{ label, carryOut }];
    }
    // With no value the user must choose one, so the button leads to the control.
    if (!opened.event.game || changeKeys.includes(key)) return [];
    if (!readingKeys.includes(key) || key === "session")
      return toShow("Change the rules", () => rulesWanted.set(rulesWanted.get() + 1));
    if (sheet?.name === "reading") return [];
    return toShow("Change how it is read", () => setSheet({ name: "reading" }));
  };

  const ofLine = (line: number, name: string | undefined): Remedy[] => {
    const { files } = opened.event;
    // A note does not name its file, so its line is of use only where there is just one.
    const file = files.length === 1 ? files[0] : files.find((other) => other.name === name);
    if (!file || !isEditable(file)) return [];
    const carryOut = () => setSheet({ name: "editor", file: file.name, line });
    return [{ label: `Go to line ${line}`, carryOut }];
  };

  return ({ setting, line, file }) => [
    ...(setting ? ofSetting(setting) : []),
    // What a column holds is said with its picker, not by editing the heading.
    ...(line && setting?.key !== "columns" ? ofLine(line, file) : []),
  ];
}
