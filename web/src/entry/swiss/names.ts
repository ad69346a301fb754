import type { Player } from "./games";

// "3. Ada Lee 1850" and "Ada Lee (1850)": a list's numbering goes, and a last number is a rating.
const numbering = /^\d+[.)\t]\s*(?=\S)/;
const nameAndRating = /^(.*[^\s,(])[\s,(]+(\d{3,4})\)?$/;

/** One comma is that of "Lee, Ada". More, or a semicolon, part the names of a line. */
function namesIn(line: string): string[] {
  if (line.includes(";")) return line.split(";");
  const parts = line.split(/,(?!\s*\d{3,4}\s*(?:,|$))/).filter((part) => part.trim());
  return parts.length > 2 ? parts : [parts.join(",")];
}

function playerIn(text: string, rated: boolean): Omit<Player, "id"> {
  const plain = text.trim().replace(numbering, "").replace(/\s+/g, " ");
  const [, name, rating] = nameAndRating.exec(plain) ?? [];
  return name && rated ? { name, rating: Number(rating) } : { name: plain };
}

export function sameName(a: string, b: string): boolean {
  return a.trim().localeCompare(b.trim(), undefined, { sensitivity: "accent" }) === 0;
}

/**
 * The players with those that are typed added, and the typed names that were there already.
 * A team is not `rated`, since its name may end in a year.
 */
export function withTyped(before: readonly Player[], typed: string, rated = true) {
  const players = [...before];
  const repeated: string[] = [];
  for (const text of typed.split("\n").flatMap(namesIn)) {
    const player = playerIn(text, rated);
    if (player.name === "") continue;
    if (players.some(({ name }) => sameName(name, player.name))) {
      repeated.push(text.trim());
      continue;
    }
    players.push({ id: newId(), ...player });
  }
  return { players, repeated };
}

/** It is random, so that a new player never gets the id of one whose removal may yet be undone. */
function newId(): string {
  return `p${crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "")}`;
}
