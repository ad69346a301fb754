import type { Block, Noted } from "topboard";
import { noteOf, verdictOf } from "../library/document";
import { Announce } from "./Announce";
import { Fold } from "./Fold";
import { RemedyButtons } from "./Remedies";
import { Table } from "./Table";
import { capitalised } from "./words";

interface Props {
  blocks: readonly Block[];
  /** Tells screen readers the verdict. */
  announce?: boolean;
  /** What tapping a row does, by the table's id. */
  pickable?: Record<string, ((key: string) => void) | undefined>;
  /** The ids of the tables that start out of sight. */
  folded?: readonly string[];
}

/** Lays out the library's sentences and tables, as the command's own output does. */
export function Blocks({ blocks, announce, pickable, folded }: Props) {
  let heading = "";
  return (
    <>
      {announce && <Announce text={verdictOf(blocks)} />}
      {blocks.map((block, index) => {
        switch (block.type) {
          case "heading":
            heading = block.text;
            return <h3 key={index}>{block.text}</h3>;
          case "paragraph":
            return (
              <p key={index} class={`sentence ${block.mark}`}>
                {block.text}
              </p>
            );
          case "facts":
            return <Facts key={index} facts={block.facts} />;
          case "table": {
            const onPick = pickable?.[block.id];
            const label = heading || capitalised(block.id.replaceAll("_", " "));
            const table = (
              <Table
                key={index}
                table={block}
                label={label}
                onPick={onPick}
                nameColumn={onPick && 0}
              />
            );
            if (!folded?.includes(block.id)) return table;
            return (
              <Fold key={index} title={label}>
                {table}
              </Fold>
            );
          }
        }
      })}
    </>
  );
}

export function Facts({ facts }: { facts: readonly { label: string; value: string }[] }) {
  return (
    <dl class="facts">
      {facts.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Notes({ answer: { diagnostics } }: { answer: Pick<Noted, "diagnostics"> }) {
  if (diagnostics.length === 0) return null;
  return (
    <ul class="notes" aria-label="Notes">
      {diagnostics.map((note, index) => (
        <li key={index} class={note.level} data-code={note.code}>
          {noteOf(note)}
          <RemedyButtons of={note} />
        </li>
      ))}
    </ul>
  );
}
