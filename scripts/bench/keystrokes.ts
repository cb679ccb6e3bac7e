import { globSync } from 'node:fs';
import type { BrowserContext, Locator, Page } from '@playwright/test';
import { median, table } from './report.ts';
import { onFreshPage } from './time-paste.ts';

const FRAME_MS = 1000 / 60;
const SLOWDOWN = 4;
const TYPED = ['a', 'b', ' ', 'é', '日', '😀', '%', '2', '0', '%', 'z', '&', 'c'];
const SEARCHED = [...'zero width'];

/** Runs in the page. Adds up the work that a keystroke causes, without the wait for the next frame. */
function recordKeystrokes(): void {
  const costs: number[] = [];
  let start = 0;
  addEventListener('beforeinput', () => (start = performance.now()), true);
  addEventListener('input', () => {
    const handling = performance.now() - start;
    requestAnimationFrame(() => {
      const frameStart = performance.now();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => costs.push(handling + performance.now() - frameStart);
      port2.postMessage(0);
    });
  });
  Object.assign(window, { costs });
}

async function typeInto(page: Page, field: Locator, keys: string[]): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  const example = await field.inputValue();
  // The first pass loads what the field needs, which happens once a visit.
  for (const rate of [1, SLOWDOWN]) {
    await field.fill(example);
    await field.press('ControlOrMeta+End');
    await page.waitForTimeout(200);
    await session.send('Emulation.setCPUThrottlingRate', { rate });
    for (const key of keys) {
      await page.keyboard.insertText(key);
      await page.waitForTimeout(25 * rate);
    }
  }
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await field.fill(example);
  return page.evaluate(
    (count) => (window as unknown as { costs: number[] }).costs.slice(-count - 1, -1),
    keys.length,
  );
}

export async function benchKeystrokes(context: BrowserContext, only = ''): Promise<void> {
  const row = table(
    `A keystroke with the CPU slowed ${SLOWDOWN} times, in frames`,
    'Page',
    'Field',
    'Median',
    'Slowest',
  );
  const report = (path: string, name: string, costs: number[]): void =>
    row(`/${path}`, name, (median(costs) / FRAME_MS).toFixed(2), (Math.max(...costs) / FRAME_MS).toFixed(2));

  await onFreshPage(context, 'baseline/encode', async (page) => {
    await page.evaluate(recordKeystrokes);
    report('baseline', 'a bare textarea', await typeInto(page, page.locator('textarea').first(), TYPED));
  });

  const pages = globSync('{guide/*/,tools/*/,reference/,reference/languages/,reference/plus/,}index.html', {
    cwd: 'dist',
  });
  for (const path of pages
    .map((file) => file.replace('index.html', ''))
    .filter((each) => each.includes(only))
    .sort()) {
    const page = await context.newPage();
    await page.goto(path);
    await page.waitForFunction(() => !document.querySelector('astro-island[ssr]'));
    await page.evaluate(recordKeystrokes);
    for (const island of await page.locator('astro-island').all()) {
      const field = island.locator('textarea:visible, input[type=search]:visible').first();
      if ((await field.count()) === 0) continue;
      const name = await island.evaluate(
        (element) => element.querySelector('figure')?.ariaLabel ?? 'main field',
      );
      report(path, name, await typeInto(page, field, path === 'reference/' ? SEARCHED : TYPED));
    }
    if (path === '') {
      await page.keyboard.press('ControlOrMeta+k');
      report(
        path,
        'site search',
        await typeInto(page, page.getByRole('dialog').getByRole('searchbox'), SEARCHED),
      );
    }
    await page.close();
  }
}
