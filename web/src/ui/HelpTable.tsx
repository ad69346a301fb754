import type { ComponentChildren } from "preact";
import type { Document } from "topboard";
import { tablesOf } from "../library/document";
import { Fold } from "./Fold";
import { Table } from "./Table";

interface Props {
  title: string;
  reference: Document;
  id: string;
  children?: ComponentChildren;
}

/** A topic of help: a few words, then one of the library's reference tables. */
export function HelpTable({ title, reference, id, children }: Props) {
  return (
    <Fold title={title}>
      {children && <p class="sentence">{children}</p>}
      {tablesOf(reference, id).map((table, index) => (
        <Table key={index} table={table} label={title} />
      ))}
    </Fold>
  );
}
