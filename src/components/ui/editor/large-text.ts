import { safeCut } from '../../../lib/base/span.ts';

import type { CreateEditor } from './editor.ts';

/** Laying text out costs far more than converting it, so past this length an editor draws only what is in view. */
export const LONGEST_PLAIN = 10_000;

export const isLarge = (text: string): boolean => text.length > LONGEST_PLAIN;

/** What is shown of a large text until the editor has loaded. */
export const beginningOf = (text: string): string => text.slice(0, safeCut(text, 600));

export const loadEditor = async (text: string): Promise<CreateEditor> =>
  (await import('./start.ts')).whenEditorMayStart(text);
