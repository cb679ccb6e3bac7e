// Starting an editor takes several frames' work, which is spread out here so that the page does not stall.
import { afterPaint } from '../after-paint.ts';
import type { CreateEditor } from './editor.ts';

/** The longest that the editor waits for a result, in frames. */
const PATIENCE = 20;

/** The beginning of the text and a quick result are drawn first. */
async function afterResult(): Promise<void> {
  for (let frame = 0; frame < PATIENCE; frame++) {
    await afterPaint();
    if (!document.querySelector('[aria-busy=true]')) return;
  }
}

/** The editor then measures itself in the next frame, not in the one that it was made in. */
const frameStart = (): Promise<unknown> =>
  document.hidden ? Promise.resolve() : new Promise((resolve) => requestAnimationFrame(resolve));

/** CodeMirror lays out this much of a long line around the place that is in view. */
const LAID_OUT = 10_000;
const GLYPHS_IN_A_FRAME = 500;

/** Laying a character out takes far longer the first time, and Chinese text has thousands of different ones. */
async function meetGlyphs(text: string): Promise<void> {
  const ends = text.slice(0, LAID_OUT) + text.slice(-LAID_OUT);
  const glyphs = [...new Set(ends.match(/[^\0-\u2e7f]/gu))];
  const probe = Object.assign(document.createElement('div'), { className: 'data glyph-probe' });
  while (glyphs.length > GLYPHS_IN_A_FRAME) {
    probe.textContent = glyphs.splice(0, GLYPHS_IN_A_FRAME).join('');
    document.body.append(probe);
    await afterPaint();
  }
  probe.remove();
}

let isFree = Promise.resolve();

/** Loads the editor, and waits for a frame in which no other one starts. */
export async function whenEditorMayStart(text: string): Promise<CreateEditor> {
  await afterResult();
  const { createEditor } = await import('./editor.ts');
  const turn = isFree.then(() => meetGlyphs(text)).then(frameStart);
  isFree = turn.then(afterPaint).then(afterPaint);
  await turn;
  return createEditor;
}
