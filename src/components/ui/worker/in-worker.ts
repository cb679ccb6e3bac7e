import workerUrl from 'virtual:worker-url';
import { LOAD_FAILED } from '../announce.ts';
import type { Offload } from '../create-result.ts';
import type { JobName, Order, Reply } from './jobs.ts';

/** Sends the requests that `takes` picks to a worker of their own. */
export function inWorker<Request>(job: JobName, takes: (request: Request) => boolean): Offload<Request> {
  let worker: Worker | undefined;
  let busy = false;
  const start = (): Worker => {
    if (worker) return worker;
    worker = new Worker(workerUrl, { type: 'module', name: job });

    worker.onerror = () => (busy = true);
    return worker;
  };
  return {
    takes,
    warm: () => void (worker ?? start().postMessage({ job } satisfies Order)),
    run: (request, onProgress) =>
      new Promise((resolve, reject) => {
        const worker = start();
        const sources = [(request as { input: string }).input];
        busy = true;
        worker.onmessage = ({ data }: MessageEvent<Reply>) => {
          if ('share' in data) return onProgress(data.share);
          if ('source' in data) return sources.push(data.source);
          if ('error' in data) return reject(new Error(data.error));
          busy = false;
          for (const [owner, key, source, start, end] of data.taken)
            owner[key] = sources[source].slice(start, end);
          resolve(data.value);
        };
        worker.onerror = () => reject(new Error(LOAD_FAILED));
        worker.postMessage({ job, request } satisfies Order);
      }),
    // A worker that failed stays busy, so that the next request gets a fresh one.
    stop() {
      if (!busy || !worker) return;
      worker.onmessage = null;
      worker.terminate();
      worker = undefined;
      busy = false;
    },
  };
}

/** Up to here, reading a paste takes less time than a worker takes to start. */
export const LONGEST_ON_PAGE = 120_000;
