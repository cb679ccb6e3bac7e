import { LIMITS } from '../base/limits.ts';
import { remembering } from '../base/remember.ts';
import type { Edit, Span } from '../base/span.ts';

const editAt = (match: RegExpExecArray, offset: number, text: string): Edit => ({
  start: offset + match.index,
  end: offset + match.index + match[0].length,
  text,
});

/** The first match within a stretch of text. */
export function find(
  text: string,
  within: Span | undefined,
  pattern: RegExp,
): (Span & { text: string }) | undefined {
  if (!within) return undefined;
  pattern.lastIndex = 0;
  const match = pattern.exec(text.slice(within.start, within.end));
  pattern.lastIndex = 0;
  return match ? editAt(match, within.start, match[0]) : undefined;
}

/** An edit for each match of a global pattern, and one for all the rest where they are many. */
export function replacing(
  text: string,
  within: Span,
  pattern: RegExp,
  replace: string | ((match: string) => string),
): Edit[] {
  const stretch = text.slice(within.start, within.end);
  const edits: Edit[] = [];
  if (stretch.search(pattern) < 0) return edits;
  for (const match of stretch.matchAll(pattern)) {
    if (edits.length === LIMITS.listed) {
      const all =
        typeof replace === 'string'
          ? stretch.replace(pattern, replace)
          : stretch.replace(pattern, remembering(Infinity, replace));
      const growth = edits.reduce((sum, edit) => sum + edit.text.length - (edit.end - edit.start), 0);
      return [
        ...edits,
        { start: within.start + match.index, end: within.end, text: all.slice(match.index + growth) },
      ];
    }
    edits.push(editAt(match, within.start, typeof replace === 'string' ? replace : replace(match[0])));
  }
  return edits;
}
