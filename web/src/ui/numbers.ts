/** The number in "3", "2½", "2,5" or "3.". "1,200" has none, as its comma could be of either kind. */
export function typedNumber(text: string): number | undefined {
  const plain = text.trim().replace("−", "-").replace(",", ".").replace(/\s*½$/, ".5");
  return /^-?(\d{1,9}\.?|\d{0,9}\.\d\d?)$/.test(plain) ? Number(plain) : undefined;
}
