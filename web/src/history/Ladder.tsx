import type { ResultsFile } from "topboard";
import { useReply } from "../library/useReply";
import { Exports } from "../results/Exports";
import type { Fields } from "../state/link";
import { useRemembered } from "../state/storage";
import { Blocks, Notes } from "../ui/Blocks";
import { Card } from "../ui/Card";
import { Current } from "../ui/Current";
import { TextField } from "../ui/fields";
import { Fold } from "../ui/Fold";
import { formOf, pick } from "../ui/form";
import { FaultNotice } from "../ui/Notice";

/** All the players of a club, ranked over a season of result files. */
export function Ladder({ files }: { files: readonly ResultsFile[] }) {
  const [fields, setFields] = useRemembered<Fields>("ladder", {});
  const request = {
    ...pick(fields, ["best", "least"]),
    merge: (fields.merge ?? "").split(";"),
    command: "bridge ladder",
  };
  const asked = useReply(files.length > 1 ? request : null, files);
  const form = formOf(fields, setFields, asked.error);

  return (
    <Card title="Club ladder">
      <p class="hint">
        Open two or more result files above to rank every player over the season, whoever their
        partners were.
      </p>
      {files.length > 1 && (
        <div class="stack">
          <TextField
            {...form.bind("best")}
            label="Best sessions that count"
            keyboard="numeric"
            placeholder="All"
          />
          <TextField
            {...form.bind("least")}
            label="Fewest sessions for a place"
            keyboard="numeric"
            placeholder={fields.best || "1"}
          />
          <Fold title="Two spellings of one name" wanted={form.uses("merge")}>
            <TextField
              {...form.bind("merge")}
              label="Spellings to merge"
              placeholder="A Finch = Ada Finch; Ben S = Ben Sorrel"
            />
          </Fold>
          <FaultNotice asked={asked} />
          <Current asked={asked}>
            {({ answer, document }) => (
              <>
                <Blocks blocks={document.blocks} />
                <Notes answer={answer} />
              </>
            )}
          </Current>
          <Exports
            name="ladder"
            request={request}
            files={files}
            result={asked.result}
            linked={false}
          />
        </div>
      )}
    </Card>
  );
}
