import { batch } from 'solid-js';
import type { ToolText } from './create-tool-text.ts';

/** Two texts that change together, as a pair of examples or a swap does. Undoing either brings back both. */
export function replaceBoth(
  fields: readonly [ToolText, ToolText],
  texts: readonly [string, string],
  how: 'replace' | 'open' = 'replace',
): void {
  let isUndone = false;
  const undoOther = (other: ToolText) => (): void => {
    if (isUndone) return;
    isUndone = true;
    other.undo();
  };
  batch(() => fields.forEach((field, side) => field[how](texts[side], undoOther(fields[1 - side]))));
}
