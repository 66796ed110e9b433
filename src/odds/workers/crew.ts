import { hand, type Job, type Order, type Reply } from "./jobs.ts";

/** A thread or a Web Worker that answers each order with the function that `hand` returns. */
export interface Port {
  post(order: Order): void;
  listen(onReply: (reply: Reply) => void, onFailure: (error: Error) => void): void;
  close(): void;
}

interface Batch extends Required<Order> {
  resolve(reply: Reply | undefined): void;
  reject(error: Error): void;
}

/** How long a cancelled batch may run on. Most end by then, which saves starting and warming up a new worker. */
const GRACE_MS = 200;

/** One worker and its queue of batches, which may come from several jobs. */
export class CrewWorker {
  private readonly open: () => Port;
  private port: Port | undefined;
  /** The job that the port already has. */
  private job: Job | undefined;
  private running: Batch | undefined;
  private queue: Batch[] = [];
  private graceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(open: () => Port) {
    this.open = open;
  }

  /** Resolves to nothing if the job is cancelled first. */
  run(job: Job, from: number, to: number): Promise<Reply | undefined> {
    return new Promise((resolve, reject) => {
      this.queue.push({ job, from, to, resolve, reject });
      this.startNext();
    });
  }

  /** Gives up this job's batches at once. Those of other jobs still run. */
  cancel(job: Job): void {
    for (const batch of this.queue) if (batch.job === job) batch.resolve(undefined);
    this.queue = this.queue.filter((batch) => batch.job !== job);
    if (this.running?.job !== job) return;
    this.running.resolve(undefined);
    // A worker reads no message in the middle of a fight, so the only way to stop it is to replace it.
    this.graceTimer ??= setTimeout(() => this.restart(), GRACE_MS);
  }

  /** The next batch starts a new worker. */
  close(): void {
    for (const batch of [this.running, ...this.queue.splice(0)]) batch?.reject(new Error("The worker was stopped."));
    this.restart();
  }

  private startNext(): void {
    if (this.running) return;
    this.running = this.queue.shift();
    if (!this.running) return;
    const { job, from, to } = this.running;
    const order = { job: job === this.job ? undefined : job, from, to };
    this.job = job;
    try {
      (this.port ?? this.connect()).post(order);
    } catch (error) {
      this.fail(error as Error);
    }
  }

  private connect(): Port {
    const port = this.open();
    this.port = port;
    // A port that was closed may still deliver what it had sent.
    port.listen(
      (reply) => {
        if (port !== this.port) return;
        this.running?.resolve(reply);
        this.endBatch();
      },
      (error) => {
        if (port === this.port) this.fail(error);
      },
    );
    return port;
  }

  private fail(error: Error): void {
    this.running?.reject(error);
    this.restart();
  }

  private restart(): void {
    const { port } = this;
    this.port = this.job = undefined;
    port?.close();
    this.endBatch();
  }

  private endBatch(): void {
    clearTimeout(this.graceTimer);
    this.running = this.graceTimer = undefined;
    this.startNext();
  }
}

/** The workers that share out the trials. None starts before it is needed. */
export class Crew {
  readonly workers: readonly CrewWorker[];

  constructor(size: number, open: () => Port) {
    this.workers = Array.from({ length: size }, () => new CrewWorker(open));
  }

  close(): void {
    for (const worker of this.workers) worker.close();
  }
}

/** Works on the caller's own thread, and lets other things run between batches. */
export function onThisThread(): Crew {
  return new Crew(1, () => {
    const work = hand();
    let answer: (order: Order) => void;
    let timer: ReturnType<typeof setTimeout> | undefined;
    return {
      post(order) {
        timer = setTimeout(() => answer(order));
      },
      listen(onReply, onFailure) {
        answer = (order) => {
          try {
            onReply(work(order));
          } catch (error) {
            onFailure(error as Error);
          }
        };
      },
      close: () => clearTimeout(timer),
    };
  });
}
