import { Segments } from "../ui/Segments";
import { PrizeGiving } from "./PrizeGiving";
import { BoardRanking, CategoryRanking, TeamRanking } from "./Rankings";
import type { ViewProps } from "./view";
import "./prizes.css";

/** The prize-giving: who gets which prize, a category's ranking, school teams and board prizes. */
export function Prizes(props: ViewProps) {
  const { opened, ranked } = props;
  const details = ranked.detail_names;
  const ofTeams = ranked.words.player === "team";
  const views = [
    { value: "list", label: "Prize list", offered: true },
    { value: "category", label: "Category", offered: details.length > 0 },
    {
      value: "teams",
      label: "Teams",
      offered: !ofTeams && details.some((name) => name !== "rating"),
    },
    { value: "boards", label: "Board prizes", offered: Boolean(ranked.team_event?.listed_boards) },
  ].filter(({ offered }) => offered);
  const view = views.find(({ value }) => value === opened.view.prizes)?.value ?? "list";
  return (
    <div class="prizes stack">
      {views.length > 1 && (
        <div class="no-print">
          <Segments
            bare
            label="Prizes for"
            value={view}
            options={views}
            onChange={(prizes) => opened.setView({ prizes })}
          />
        </div>
      )}
      {view === "list" && <PrizeGiving {...props} />}
      {view === "category" && <CategoryRanking {...props} />}
      {view === "teams" && <TeamRanking {...props} />}
      {view === "boards" && <BoardRanking {...props} />}
    </div>
  );
}
