import { useState } from "preact/hooks";
import type { GameEntry } from "topboard";
import { guardAgainstDoubleTap } from "../state/tapGuard";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { startEvent } from "./opening";

export function NewEvent({ games }: { games: readonly GameEntry[] }) {
  const [choosing, setChoosing] = useState(false);
  const start: typeof startEvent = (...choice) => {
    guardAgainstDoubleTap();
    startEvent(...choice);
  };
  return (
    <Card title="Start a new event">
      <p class="hint">For those who pair on paper: type the names once, then tap the results.</p>
      <div class="new-event">
        <Button icon="pawn" onClick={() => start("swiss")}>
          Swiss or round robin
        </Button>
        <Button icon="team" onClick={() => start("teams")}>
          Chess teams
        </Button>
        <Button icon="spade" onClick={() => start("bridge")}>
          Bridge travellers
        </Button>
        <Button
          icon="die"
          expanded={choosing}
          onClick={() => {
            guardAgainstDoubleTap();
            setChoosing(!choosing);
          }}
        >
          Games night
        </Button>
      </div>
      {choosing && (
        <div ref={showWhole} class="field" role="group" aria-label="Which game?">
          <span class="label">Which game?</span>
          <div class="cluster">
            {games.map(({ name, title }) => (
              <Button key={name} onClick={() => start("swiss", { rules: name })}>
                {title}
              </Button>
            ))}
          </div>
        </div>
      )}
    </Card>
  );
}

function showWhole(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "center" });
}
