import { sentenceOf } from "../library/document";
import type { Asked } from "../library/useReply";
import { Announce } from "../ui/Announce";
import { Button } from "../ui/Button";

export interface Summary {
  figure: string;
  label: string;
  detail: string;
}

export function Headline({ asked, summary }: { asked: Asked<unknown>; summary?: Summary }) {
  const { error } = asked;
  const said = summary ? `${summary.figure}. ${summary.label}. ${summary.detail}` : "";
  return (
    <div class={error ? "headline unanswered" : "headline"} aria-busy={asked.busy}>
      <Announce text={error ? `No answer. ${sentenceOf(error)}` : said} />
      {error ? (
        <>
          <p>
            <b>No answer yet</b>
            {sentenceOf(error)}
          </p>
          {error.crashed && <Button onClick={asked.retry}>Try again</Button>}
        </>
      ) : (
        <>
          <p class="figure">{summary?.figure}</p>
          <p>
            <b>{summary?.label}</b>
            {summary?.detail}
          </p>
        </>
      )}
    </div>
  );
}
