import type { ResultsFile } from "topboard";
import { engine } from "../library/engine";
import type { Fault, Request } from "../library/types";

const mediaTypes = { csv: "text/csv", html: "text/html" };

/** Saves the library's own output for a request, or gives the error. */
export async function download(
  name: string,
  format: keyof typeof mediaTypes,
  request: Request,
  files: readonly ResultsFile[],
): Promise<Fault | undefined> {
  const reply = await engine.ask({ ...request, format }, files);
  if ("error" in reply) return reply.error;
  // Without a byte-order mark, Excel takes UTF-8 for the local code page.
  const mark = format === "csv" ? "\uFEFF" : "";
  save(`${name}.${format}`, new Blob([mark, reply.output ?? ""], { type: mediaTypes[format] }));
  return undefined;
}

export function save(name: string, contents: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
