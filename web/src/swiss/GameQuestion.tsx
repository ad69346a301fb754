import type { GameEntry, SwissRankAnswer } from "topboard";
import type { Asked } from "../library/useReply";
import type { Opened } from "../results/useOpened";
import { guardAgainstDoubleTap } from "../state/tapGuard";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { asksForGame } from "./answers";
import { settingsOfGame } from "./play";

interface Props {
  opened: Opened;
  ranked: Asked<SwissRankAnswer>;
  games: readonly GameEntry[];
}

/** Offers the games, where a plain list of scores does not say which one was played. */
export function GameQuestion({ opened, ranked, games }: Props) {
  const note = ranked.result?.answer.diagnostics.find(asksForGame);
  if (!note || ranked.error || opened.fields.rules) return null;
  const choose = ({ name, title }: GameEntry) => {
    guardAgainstDoubleTap();
    opened.updateWithUndo(`Chose the game: ${title}`, {
      settings: { ...opened.event.settings, ...settingsOfGame(name) },
    });
  };
  return (
    <div class="no-print">
      <Notice tone="warn" code={note.code}>
        Which game is this? Each has its own points and tie-breaks.
        <div class="remedies cluster" role="group" aria-label="Game">
          {games.map((game) => (
            <Button
              key={game.name}
              kind={game.name === note.setting?.value ? "primary" : undefined}
              onClick={() => choose(game)}
            >
              {game.title}
            </Button>
          ))}
        </div>
      </Notice>
    </div>
  );
}
