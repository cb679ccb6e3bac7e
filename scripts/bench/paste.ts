import type { BrowserContext } from '@playwright/test';
import { table, times } from './report.ts';
import { everyText } from './texts.ts';
import { inputFor, typicalPaste } from './time-paste.ts';

const SIZES = { '100 KB': 1e5, '1 MB': 1e6 };

export async function benchPaste(context: BrowserContext): Promise<void> {
  for (const [size, bytes] of Object.entries(SIZES)) {
    const row = table(
      `Paste ${size}: times the baseline’s speed, and our time as a multiple of the floor’s`,
      'Text',
      'Floor, ms',
      'encode',
      'of floor',
      'decode',
      'of floor',
      'inspect',
      'findings, ms',
      'all, ms',
    );
    for (const [name, text] of everyText(bytes)) {
      const painted = async (path: string): Promise<number> =>
        (await typicalPaste(context, path, text)).painted;
      const floor = await painted('floor');
      const [bareEncode, encode] = [await painted('baseline/encode'), await painted('tools/encode/')];
      const [bareDecode, decode] = [await painted('baseline/decode'), await painted('tools/decode/')];
      const inspect = await typicalPaste(context, 'tools/inspect/', inputFor('inspect', text));
      row(
        name,
        floor.toFixed(0),
        times(bareEncode / encode),
        times(encode / floor),
        times(bareDecode / decode),
        times(decode / floor),
        times(bareDecode / inspect.painted),
        inspect.painted.toFixed(0),
        inspect.settled.toFixed(0),
      );
    }
  }
}

const TOOLS = ['encode', 'decode', 'inspect', 'build', 'host', 'compare', 'trace'];

export async function benchStalls(context: BrowserContext): Promise<void> {
  const row = table(
    'Paste 10 MB: the longest stall, as a multiple of the floor’s',
    'Text',
    'Floor, ms',
    ...TOOLS,
  );
  for (const [name, text] of everyText(1e7)) {
    const floor = (await typicalPaste(context, 'floor', text, 3)).longestStall;
    const cells: string[] = [];
    for (const tool of TOOLS)
      cells.push(
        times((await typicalPaste(context, `tools/${tool}/`, inputFor(tool, text), 3)).longestStall / floor),
      );
    row(name, floor.toFixed(0), ...cells);
  }
}
