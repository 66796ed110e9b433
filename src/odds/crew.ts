import { hand, type Job, type Order, type Reply } from "./jobs.ts";

/** A thread or a Web Worker that answers each order with what `hand` makes of it. */
export interface Port {
  post(order: Order): void;
  listen(onReply: (reply: Reply) => void, onFailure: (error: Error) => void): void;
  close(): void;
}

/** One worker. It takes orders in turn, so several questions can share it. */
export class CrewWorker {
  private readonly open: () => Port;
  private port: Port | undefined;
  private job: Job | undefined;
  private waiting: { resolve(reply: Reply): void; reject(error: Error): void }[] = [];

  constructor(open: () => Port) {
    this.open = open;
  }

  do(job: Job, from: number, to: number): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (!this.port) {
        this.port = this.open();
        this.port.listen(
          (reply) => this.waiting.shift()?.resolve(reply),
          (error) => this.close(error),
        );
      }
      this.waiting.push({ resolve, reject });
      this.port.post({ job: job === this.job ? undefined : job, from, to });
      this.job = job;
    });
  }

  /** The next order starts a new worker. */
  close(why = new Error("The worker was stopped.")): void {
    this.port?.close();
    this.port = this.job = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(why);
  }
}

/** The workers that share out the trials. None starts before it is needed. */
export class Crew {
  readonly workers: readonly CrewWorker[];

  constructor(size: number, open: () => Port) {
    this.workers = Array.from({ length: size }, () => new CrewWorker(open));
  }

  close(): void {
    for (const one of this.workers) one.close();
  }
}

/** Works on the caller's own thread, and lets other things run between batches. */
export function onThisThread(): Crew {
  return new Crew(1, () => {
    const work = hand();
    let answer: (order: Order) => void;
    return {
      post: (order) => void setTimeout(() => answer(order)),
      listen(onReply, onFailure) {
        answer = (order) => {
          try {
            onReply(work(order));
          } catch (error) {
            onFailure(error as Error);
          }
        };
      },
      close() {},
    };
  });
}
