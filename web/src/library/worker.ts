// Runs the library off the main thread. The first message brings the wasm; each later one a request.
import { load, type Library } from "topboard";
import type { FromWorker, ToWorker } from "./types";

const millisecondsBetweenReports = 100;

let loading: Promise<Library> | undefined;

function send(message: FromWorker) {
  postMessage(message);
}

/** The library may report thousands of times a second, which would keep the page from a tap. */
function progressReporter() {
  let lastSent = 0;
  return (progress: number) => {
    if (performance.now() - lastSent < millisecondsBetweenReports) return;
    lastSent = performance.now();
    send({ progress });
  };
}

async function handle(message: ToWorker) {
  if ("wasm" in message) loading = load(message.wasm);
  const library = await loading;
  if (!library || "wasm" in message) return;
  if ("list" in message) send({ reply: library.splitEntries(message.list) });
  else if ("names" in message) send({ reply: library.foldNames(message.names) });
  else send({ reply: library.run(message.request, message.files, progressReporter()) });
}

addEventListener("message", (event: MessageEvent<ToWorker>) => {
  handle(event.data).catch((failure: unknown) => {
    send({ failure: failure instanceof Error ? failure.message : "out of memory, or a fault" });
  });
});
