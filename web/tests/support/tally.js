// A reporter for node:test that ends the run with "N passed, N failed".
// It is JavaScript because Node 18 loads a reporter before it has heard of TypeScript.

export default async function* tally(events) {
  let [passed, failed, skipped] = [0, 0, 0];
  for await (const event of events) {
    if (event.type === "test:fail") failed++;
    else if (event.type === "test:pass" && event.data.skip) skipped++;
    else if (event.type === "test:pass") passed++;
  }
  yield `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}\n`;
}
