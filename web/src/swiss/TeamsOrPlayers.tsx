import type { Opened } from "../results/useOpened";
import { Segments } from "../ui/Segments";

const rankings = [
  { value: "", label: "Teams" },
  { value: "true", label: "Players" },
];

/** Switches a team event to its individuals and back. */
export function TeamsOrPlayers({ opened }: { opened: Opened }) {
  const isSaved = opened.fields.players === "true";
  const switchTo = (players: string) => {
    if (!isSaved) opened.setView({ players });
    // It was saved as an event of individuals, so its list and changes do not suit the teams.
    else if (!players)
      opened.updateWithUndo("Made it an event of teams", {
        settings: { ...opened.event.settings, players: "", tiebreaks: "", assume: [] },
        changes: {},
      });
  };
  return (
    <div class="no-print">
      <Segments
        bare
        label="Rank"
        value={isSaved ? "true" : (opened.view.players ?? "")}
        options={rankings}
        onChange={switchTo}
      />
    </div>
  );
}
