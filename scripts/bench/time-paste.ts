import type { BrowserContext, Page } from '@playwright/test';
import { median } from './report.ts';
import { YARDSTICKS } from './yardsticks.ts';

export interface Timing {
  /** From the key press to the end of the frame that shows the result: Output, or the inspector's findings. */
  painted: number;
  /** The same, until nothing on the page is busy: all that follows the result is there too. */
  settled: number;
  longestStall: number;
}

/** Runs in the page. */
function timeNextPaste(): void {
  const afterFrame = (): Promise<number> =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(0);
      }),
    );
  const measure = async ({ timeStamp: start }: Event): Promise<Timing> => {
    let [last, painted, longestStall] = [start, 0, 0];
    for (let calmFrames = 0, settled = 0; ;) {
      const now = await afterFrame();
      longestStall = Math.max(longestStall, now - last);
      last = now;
      const busy = document.querySelector('main :is([aria-busy=true], progress)');
      const result =
        document.querySelector('.inspector [aria-label=Findings]') ??
        document.querySelector('main :is(.output-text, .large-text[data-read-only])');
      if (result ? !result.closest('[aria-busy=true]') : !busy) painted ||= now - start;
      [calmFrames, settled] = busy ? [0, 0] : [calmFrames + 1, settled || now - start];
      if (calmFrames > 10) return { painted, settled, longestStall };
    }
  };
  const timing = new Promise((resolve) =>
    addEventListener('keydown', (event) => event.key === 'v' && resolve(measure(event)), true),
  );
  Object.assign(window, { timing });
}

export async function timePaste(
  page: Page,
  text: string,
  beforePaste?: () => Promise<void>,
): Promise<Timing> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  const input = page.getByRole('textbox', { name: 'Input', exact: true });
  await ((await input.count()) ? input : page.locator('main textarea').first()).click();
  await page.keyboard.press('ControlOrMeta+a');
  // A person takes this long between clicking and pasting.
  await page.waitForTimeout(300);
  await beforePaste?.();
  await page.evaluate(timeNextPaste);
  await page.keyboard.press('ControlOrMeta+v');
  return page.evaluate(() => (window as unknown as { timing: Promise<Timing> }).timing);
}

export async function onFreshPage<T>(
  context: BrowserContext,
  path: string,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  const page = await context.newPage();
  if (path in YARDSTICKS)
    await page.route(`**/${path}`, (route) =>
      route.fulfill({ contentType: 'text/html', body: YARDSTICKS[path] }),
    );
  await page.goto(path);
  await page.waitForFunction(() => !document.querySelector('astro-island[ssr]'));
  return use(page).finally(() => page.close());
}

/** Every tool but the encoder and the decoder is given the text as a query's value. */
export function inputFor(tool: string, text: string): string {
  return tool === 'encode' || tool === 'decode' ? text : `https://example.com/search?q=${text}`;
}

const RUNS = 5;
/** A paste that takes this long is not repeated: the baseline can take half a minute. */
const SLOW_MS = 2000;

/** The medians of several pastes, each into a fresh page. */
export async function typicalPaste(
  context: BrowserContext,
  path: string,
  text: string,
  runs = RUNS,
): Promise<Timing> {
  const timings: Timing[] = [];
  while (timings.length < runs && !(timings[0]?.painted > SLOW_MS))
    timings.push(await onFreshPage(context, path, (page) => timePaste(page, text)));
  const of = (what: keyof Timing): number => median(timings.map((timing) => timing[what]));
  return { painted: of('painted'), settled: of('settled'), longestStall: of('longestStall') };
}
