// How a file was read.
import type { Fault, Noted } from "./reply.js";

export type Game = "swiss" | "bridge";

export interface Reading {
  schema: string | null;
  label: string | null;
  table: number | null;
  columns: {
    heading: string;
    role: string | null;
    origin: "heading" | "content" | "user" | null;
  }[];
  notation: string | null;
  repairs: { name: string; label: string; on: boolean }[];
  tables: { number: number; line: number; rows: number; title: string; schema: string | null }[];
  /** The numbers of the other tables that were read with it. */
  joined: number[];
  first_rows: string[][];
}

/** What any answer on a file has. */
export interface FromFile extends Noted {
  /** Only where the results were in a table, or could be repaired. */
  reading?: Reading;
}

/** A kind of table, and the roles that its columns can have. */
export interface TableSchema {
  name: string;
  label: string;
  game: Game;
  roles: { name: string; label: string }[];
  /** It needs one role of each of these lists. */
  needs: string[][];
}

export interface ReadAnswer extends Noted {
  game: Game | null;
  reading: Reading;
  /** The error that ranking would give. */
  fault: Fault | null;
  schemas: TableSchema[];
}
