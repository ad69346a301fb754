import { offerUndo } from "../../state/undo";
import type { Play } from "../../swiss/play";
import type { Entered } from "./games";

export type Edit = (entered: Entered) => Entered;

/** Edits apply to the results as they are by then, so an undo spares what was entered after it. */
export interface Editor {
  entered: Entered;
  play: Play;
  edit: (edit: Edit) => void;
  editWithUndo: (label: string, edit: Edit, back: Edit) => void;
  nameOf: (id: string | undefined) => string;
}

export function editorOf(
  entered: Entered,
  play: Play,
  latest: () => Entered,
  onChange: (entered: Entered) => void,
): Editor {
  const names = new Map(entered.players.map(({ id, name }) => [id, name]));
  const edit = (change: Edit) => onChange(change(latest()));
  return {
    entered,
    play,
    edit,
    editWithUndo(label, change, back) {
      edit(change);
      offerUndo(label, () => edit(back));
    },
    nameOf: (id = "") => names.get(id) ?? id,
  };
}
