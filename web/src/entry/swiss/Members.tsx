import { useId, useState } from "preact/hooks";
import { guardAgainstDoubleTap } from "../../state/tapGuard";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/fields";
import { Fold } from "../../ui/Fold";
import { counted } from "../../ui/words";
import type { Editor } from "./editor";
import { withGame, type Entered, type Game, type Member } from "./games";
import { hasPlayed, membersOf, teamOn, withMembers, type Side } from "./lineUp";
import { withTyped } from "./names";

interface Props {
  editor: Editor;
  match: Game;
  side: Side;
}

function MemberRow({ editor, match, side, member }: Props & { member: Member }) {
  const { entered, edit, editWithUndo, nameOf } = editor;
  const [draft, setDraft] = useState<string>();
  const place = membersOf(entered, match, side).indexOf(member);
  const edited = (change: (members: readonly Member[]) => readonly Member[]) => (now: Entered) =>
    withMembers(now, member.team, change(membersOf(now, match, side)));
  const rename = (name: string) => {
    setDraft(name);
    if (name.trim())
      edit(edited((members) => members.with(place, { ...member, name: name.trim() })));
  };
  const remove = () =>
    editWithUndo(
      `Removed ${member.name}`,
      edited((members) => members.toSpliced(place, 1)),
      edited((members) => members.toSpliced(place, 0, member)),
    );
  return (
    <li>
      <TextField
        bare
        label={`Player ${place + 1} of ${nameOf(member.team)}`}
        value={draft ?? member.name}
        error={draft?.trim() === "" ? "A player needs a name." : undefined}
        onChange={rename}
        onLeave={() => setDraft(undefined)}
      />
      {!hasPlayed(entered, member) && (
        <Button icon="close" kind="quiet" label={`Remove ${member.name}`} onClick={remove} />
      )}
    </li>
  );
}

/** A team's players, which it needs only for board prizes and the ranking of individuals. */
export function Members(props: Props) {
  const { editor, match, side } = props;
  const id = useId();
  const [typed, setTyped] = useState("");
  const team = teamOn(match, side) ?? "";
  const members = membersOf(editor.entered, match, side);
  const { players, repeated } = withTyped(members, typed);
  const count = players.length - members.length;

  const add = () => {
    const listed = players.map((player) => ({ ...player, team }));
    // A team's first list names the boards that this match has already.
    const boards = match.boards?.map((board, at) =>
      members.length === 0 ? { ...board, [side]: listed[at]?.id } : board,
    );
    editor.edit((now) => withGame(withMembers(now, team, listed), { ...match, boards }));
    setTyped(repeated.join("\n"));
    guardAgainstDoubleTap();
  };

  return (
    <Fold
      title={`Players of ${editor.nameOf(team)}`}
      gist={members.map(({ name }) => name).join(", ") || "Needed only for board prizes"}
    >
      {members.length > 0 && (
        <ul class="items">
          {members.map((member) => (
            <MemberRow key={member.id} {...props} member={member} />
          ))}
        </ul>
      )}
      <div class="field">
        <label for={id}>Add to {editor.nameOf(team)}, in board order</label>
        <textarea
          id={id}
          rows={members.length > 0 ? 1 : 4}
          autocapitalize="words"
          spellcheck={false}
          placeholder={members.length > 0 ? undefined : "Ada Lee 1850\nBen Okoro"}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {repeated.length > 0 && <p class="doubt">The team has {repeated.join(", ")} already.</p>}
      </div>
      {count > 0 && (
        <Button icon="plus" onClick={add}>
          Add {counted(count, "player")}
        </Button>
      )}
    </Fold>
  );
}
