// The rankings that a prize-giving needs beside the standings: of a category, teams or a board.
import type { ComponentChildren } from "preact";
import { tablesOf, withFirst } from "../library/document";
import type { BoardPrizeAnswer, SchoolTeamsAnswer, SwissRankAnswer } from "topboard";
import type { Request } from "../library/types";
import { useReply, type Asked } from "../library/useReply";
import { Caveats } from "../results/Caveats";
import { Exports } from "../results/Exports";
import { Blocks } from "../ui/Blocks";
import { Current } from "../ui/Current";
import { SelectField, TextField } from "../ui/fields";
import { formOfChanges, pick } from "../ui/form";
import { FaultNotice } from "../ui/Notice";
import { Table } from "../ui/Table";
import { capitalised } from "../ui/words";
import { ConditionField } from "./ConditionField";
import { isComplete, labelOf } from "./conditions";
import type { ViewProps } from "./view";

type RankingAnswer = SwissRankAnswer | SchoolTeamsAnswer | BoardPrizeAnswer;

interface RankingProps extends Pick<ViewProps, "files"> {
  asked: Asked<RankingAnswer>;
  request: Request;
  table: "standings" | "teams" | "board_prize";
  /** The columns that a phone must have in view. */
  first?: readonly string[];
  onPick?: (key: string) => void;
  /** The controls that choose the ranking. */
  children: ComponentChildren;
}

function Ranking({ asked, request, files, table: id, first, onPick, children }: RankingProps) {
  const { result, error } = asked;
  return (
    <>
      <div class="stack no-print">{children}</div>
      {!["best", "least_games"].includes(error?.field ?? "") && <FaultNotice asked={asked} />}
      <Current asked={asked}>
        {({ answer, document }) => {
          const [table] = tablesOf(document, id);
          const rest = document.blocks.filter((b) => b.type === "facts" || b.id === "reason");
          return (
            <>
              <h3>{answer.subject}</h3>
              <Caveats answer={answer} />
              {table && (
                <Table
                  table={withFirst(table, ["rank", "name", ...(first ?? ["points"])])}
                  label={answer.subject}
                  nameColumn={onPick && 1}
                  onPick={onPick}
                />
              )}
              <Blocks blocks={rest.toReversed()} />
            </>
          );
        }}
      </Current>
      {result && !error && <Exports name={id} {...{ result, request, files }} />}
    </>
  );
}

function CategoryField({ opened, ranked, everyone }: ViewProps & { everyone: string }) {
  return (
    <ConditionField
      label={capitalised(ranked.words.players)}
      everyone={everyone}
      value={opened.fields.only ?? ""}
      onChange={(only) => opened.setSettings({ only })}
      ranked={ranked}
    />
  );
}

export function CategoryRanking(props: ViewProps) {
  const { opened, files, onPick } = props;
  const only = opened.fields.only ?? "";
  const request = { ...props.request, only };
  const asked = useReply<RankingAnswer>(only && isComplete(only) ? request : null, files);
  return (
    <Ranking table="standings" {...{ asked, request, files, onPick }}>
      <CategoryField {...props} everyone="Choose a category" />
      <p class="hint">A category is ranked on the whole event's tie-breaks.</p>
    </Ranking>
  );
}

export function TeamRanking(props: ViewProps) {
  const { opened, ranked, files } = props;
  const { teams_by: column, only = "" } = opened.fields;
  const request = { ...props.request, ...pick(opened.fields, ["teams_by", "best", "only"]) };
  const asked = useReply<RankingAnswer>(column && isComplete(only) ? request : null, files);
  const form = formOfChanges(opened.fields, opened.setSettings, asked.error);
  const columns = ranked.detail_names.filter((name) => name !== "rating");
  return (
    <Ranking table="teams" {...{ asked, request, files }}>
      <div class="sharing">
        <SelectField
          label="Teams by"
          options={[
            { value: "", label: "Choose a column" },
            ...columns.map((name) => ({ value: name, label: labelOf(name) })),
          ]}
          value={column ?? ""}
          onChange={(name) =>
            opened.setSettings(name ? { teams_by: name } : { teams_by: "", best: "" })
          }
        />
        {column && (
          <TextField
            label="Scores that count"
            keyboard="numeric"
            placeholder="4"
            {...form.bind("best")}
          />
        )}
      </div>
      {column && <CategoryField {...props} everyone="Everyone" />}
    </Ranking>
  );
}

const measures = [
  { value: "performance", label: "Performance" },
  { value: "points", label: "Points" },
  { value: "percentage", label: "Percentage" },
];

export function BoardRanking({ opened, ranked, files, ...props }: ViewProps) {
  const board = opened.fields.board || "1";
  const request = {
    ...props.request,
    ...pick(opened.fields, ["least_games", "board_by"]),
    board,
  };
  const asked = useReply<BoardPrizeAnswer>(request, files);
  const answer = asked.result?.answer;
  const form = formOfChanges(opened.fields, opened.setSettings, asked.error);
  const boards = Array.from({ length: ranked.team_event?.listed_boards ?? 0 }, (_, at) => at + 1);
  const first = [answer?.board_by ?? "points", "games"];
  return (
    <Ranking table="board_prize" {...{ asked, request, files, first }}>
      <div class="board-prize">
        <SelectField
          {...form.bind("board", board)}
          label="Board"
          options={boards.map(String).map((value) => ({ value, label: value }))}
        />
        <SelectField {...form.bind("board_by", answer?.board_by)} label="By" options={measures} />
        <TextField
          {...form.bind("least_games")}
          label="Least games"
          keyboard="numeric"
          placeholder={String(answer?.least_games ?? "")}
        />
      </div>
    </Ranking>
  );
}
