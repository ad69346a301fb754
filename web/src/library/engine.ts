import { wasm, type ResultsFile } from "topboard";
import type { FromWorker, Reply, Request, ToWorker } from "./types";
import LibraryWorker from "./worker?worker&inline";

interface Job {
  message: ToWorker;
  onReply?: (reply: Reply<unknown>) => void;
  onProgress?: (share: number) => void;
}

const unpacked = wasm();

/** One worker that runs the library, a request at a time, and is replaced whenever it fails. */
export class Engine {
  private worker: Promise<Worker> | undefined;
  private waiting: Job[] = [];
  private running: Job | undefined;

  /** A cancelled request may run on for `patience` ms, since a new worker starts cold. */
  constructor(private readonly patience: number) {}

  /** Returns the function that cancels the request, after which no callback is called. */
  submit<Answer>(
    request: Request,
    files: readonly ResultsFile[],
    onReply: (reply: Reply<Answer>) => void,
    onProgress?: (share: number) => void,
  ): () => void {
    const message = { request: JSON.stringify(request), files };
    return this.enqueue({ message, onReply, onProgress } as Job);
  }

  ask<Answer>(request: Request, files: readonly ResultsFile[] = []): Promise<Reply<Answer>> {
    return new Promise((resolve) => this.submit(request, files, resolve));
  }

  /** The entries in a list that was typed for the Buchholz calculator. */
  split(list: string): Promise<Reply<{ entries: string[]; doubtful: string }>> {
    return new Promise((onReply) => this.enqueue({ message: { list }, onReply } as Job));
  }

  /** Names as the library compares them. If it fails they come back as they are. */
  fold(names: readonly string[], onFolded: (folded: string[]) => void): () => void {
    const onReply = (reply: unknown) =>
      onFolded(Array.isArray(reply) ? (reply as string[]) : [...names]);
    return this.enqueue({ message: { names }, onReply });
  }

  private enqueue(job: Job) {
    this.waiting.push(job);
    this.runNext();
    return () => this.cancel(job);
  }

  private cancel(job: Job) {
    job.onReply = job.onProgress = undefined;
    this.waiting = this.waiting.filter((other) => other !== job);
    if (this.running !== job) return;
    setTimeout(() => {
      if (this.running === job) this.fail("cancelled");
    }, this.patience);
  }

  private runNext() {
    if (this.running) return;
    const job = (this.running = this.waiting.shift());
    if (!job) return;
    this.worker ??= this.start();
    this.worker.then(
      (worker) => worker.postMessage(job.message),
      () => this.fail("this browser cannot run it; one from 2023 or later can"),
    );
  }

  private async start(): Promise<Worker> {
    const worker = new LibraryWorker();
    worker.onerror = () => this.fail("its worker could not run");
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("progress" in data) this.running?.onProgress?.(data.progress);
      else if ("reply" in data) this.finish(JSON.parse(data.reply) as Reply<unknown>);
      else this.fail(data.failure);
    };
    worker.postMessage({ wasm: await unpacked } satisfies ToWorker);
    return worker;
  }

  // After a trap the wasm's memory cannot be trusted, so the next request gets a new worker.
  private fail(cause: string) {
    this.worker?.then(
      (worker) => {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
      },
      () => undefined,
    );
    this.worker = undefined;
    const message = `the calculation stopped (${cause}). Nothing that you entered is lost`;
    this.finish({ error: { message, crashed: true } });
  }

  private finish(reply: Reply<unknown>) {
    const job = this.running;
    this.running = undefined;
    job?.onReply?.(reply);
    this.runNext();
  }
}

export const engine = new Engine(2000);

/** For work of seconds, which must not hold up the rest and stops the moment it is cancelled. */
export const longEngine = new Engine(0);
