import { whenLoaded } from '../../../lib/base/lazy.ts';
import { LOAD_FAILED } from '../announce.ts';
import { JOBS, type Order, type Reply } from './jobs.ts';
import { takeLongTexts } from './long-texts.ts';

type Compute = (request: unknown, onProgress: (share: number) => void) => unknown;

const reply = (message: Reply): void => self.postMessage(message);

self.onmessage = async ({ data: { job, request } }: MessageEvent<Order>) => {
  const compute = (await JOBS[job]().catch(() => undefined)) as Compute | undefined;
  if (request === undefined) return;
  if (!compute) return reply({ error: LOAD_FAILED });
  let reported = 0;
  const onProgress = (share: number): void => {
    if (share - reported >= 0.02) reply({ share: (reported = share) });
  };
  try {
    const value = await whenLoaded(() => compute(request, onProgress));
    const { sources, taken } = takeLongTexts(value, (request as { input?: string }).input ?? '');
    // One at a time, so that the page can draw between them.
    for (const source of sources.slice(1)) reply({ source });
    reply({ value, taken });
  } catch (error) {
    reply({
      error: `The work could not be finished (${(error as Error).message}). Your input is still here.`,
    });
  }
};
