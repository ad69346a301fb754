/** Seeded, so that every run measures the same events. */
export class Random {
  constructor(private state: number) {}

  /** From 0 up to 1, by the Park-Miller generator. */
  next(): number {
    this.state = (this.state * 48271) % 2147483647;
    return this.state / 2147483647;
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }
}

/** A name of letters alone for each number, and a different one. */
export function nameOf(number: number): string {
  const syllables = ["ba", "ke", "lin", "mor", "nu", "pat", "ris", "so", "tev", "wy"];
  const word = (value: number): string =>
    Array.from(String(value).padStart(3, "0"))
      .map((digit) => syllables[Number(digit)])
      .join("")
      .replace(/^./, (letter) => letter.toUpperCase());
  return `${word(number % 1000)} ${word((number * 7 + Math.floor(number / 1000)) % 1000)}`;
}

export function numbers(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}
