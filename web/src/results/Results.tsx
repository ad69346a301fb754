import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { BridgeResults } from "../bridge/BridgeResults";
import type { BridgeReference } from "../bridge/reference";
import type { Result } from "../library/types";
import { useReply } from "../library/useReply";
import type { SwissReference } from "../swiss/reference";
import { SwissResults } from "../swiss/SwissResults";
import { pick } from "../ui/form";
import { Opener } from "./Opener";
import type { Opened } from "./useOpened";

type Game = "swiss" | "bridge";

interface Props {
  opened: Opened;
  swiss: Result<SwissReference>;
  bridge: BridgeReference;
}

export function Results(props: Props) {
  if (props.opened.files.length === 0) return <Opener opened={props.opened} />;
  return <EitherGame key={props.opened.serial} {...props} />;
}

// The library tells the game from the content.
function EitherGame({ opened, swiss, bridge }: Props) {
  const file = opened.files[0];
  const first = useMemo(() => (file ? [file] : []), [file]);
  const [known, setKnown] = useState<Game>();
  const request = { ...pick(opened.fields, ["event", "encoding"]), command: "" };
  const asked = useReply<{ game: Game }>(known ? null : request, first);
  const game = known ?? asked.result?.answer.game;
  useLayoutEffect(() => setKnown(game), [game]);
  if (asked.error) return <Opener opened={opened} failed={asked} />;
  if (!game)
    return (
      <h1 class="working" aria-busy="true">
        Reading {file?.name}…
      </h1>
    );
  return game === "swiss" ? (
    <SwissResults opened={opened} files={first} reference={swiss} />
  ) : (
    <BridgeResults opened={opened} reference={bridge} />
  );
}
