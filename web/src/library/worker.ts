// Runs the library off the main thread. The first message brings the wasm; each later one a request.
import load, { type Binding } from "@wasm/topboard.js";
import type { FromWorker, ToWorker } from "./types";

let binding: Promise<Binding> | undefined;

function send(message: FromWorker) {
  postMessage(message);
}

async function handle(message: ToWorker) {
  if ("wasm" in message) binding = load({ wasmBinary: message.wasm });
  const library = await binding;
  if (!library || "wasm" in message) return;
  const reply =
    "list" in message
      ? library.splitEntries(message.list)
      : library.run(message.request, message.files, (progress) => send({ progress }));
  send({ reply });
}

addEventListener("message", (event: MessageEvent<ToWorker>) => {
  handle(event.data).catch((failure: unknown) => {
    send({ failure: failure instanceof Error ? failure.message : "out of memory, or a fault" });
  });
});
