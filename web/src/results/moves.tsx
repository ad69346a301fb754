import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";

export interface Placed {
  key: string;
  name: string;
  rank: number;
}

/** The places gained by each one who has moved. */
export type Moves = ReadonlyMap<string, { name: string; gain: number }>;

export function movesBetween(before: readonly Placed[], now: readonly Placed[]): Moves {
  const was = new Map(before.map(({ key, rank }) => [key, rank]));
  const all = now.map(
    ({ key, name, rank }) => [key, { name, gain: (was.get(key) ?? rank) - rank }] as const,
  );
  return new Map(all.filter(([, { gain }]) => gain !== 0));
}

function inWords(gain: number): string {
  return `${gain > 0 ? "up" : "down"} ${Math.abs(gain)}`;
}

export function MoveBadge({ gain }: { gain: number | undefined }) {
  if (!gain) return null;
  return (
    <span
      class={gain > 0 ? "move up" : "move down"}
      role="img"
      aria-label={inWords(gain)}
      data-places={Math.abs(gain)}
    />
  );
}

interface Props {
  moves: Moves;
  /** What moved them: "With your rules". */
  cause: string;
  onUndo: () => void;
}

export function MovesNotice({ moves, cause, onUndo }: Props) {
  const named = Array.from(moves.values()).slice(0, 2);
  const others = moves.size - named.length;
  const who = named.map(({ name, gain }) => `${name} is ${inWords(gain)}`).join("; ");
  return (
    <Notice
      tone="warn"
      action={
        <Button kind="quiet" onClick={onUndo}>
          Undo
        </Button>
      }
    >
      {cause}: {who || "nobody has moved"}
      {others > 0 && `; ${others} more ${others === 1 ? "has" : "have"} moved`}.
    </Notice>
  );
}
