export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A chess score as players write it: 3½. */
export function halves(score: number): string {
  return String(score).replace(/^0\.5$|\.5$/, "½");
}
