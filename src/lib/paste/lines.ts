import type { Span } from '../base/span.ts';
import { looksLikeLink, looksLikeUrl, openingOf } from '../url/shape.ts';
import type { Opening } from '../url/split.ts';

/** A line's text, after any indentation and the `>` of a quoted reply. */
const LINE = /\n[ \t>]*([^\n]*)/g;
const URL_PUNCTUATION = /[=&%/?]/;
/** Mail wraps at 76 columns, and terminals later. */
const SHORTEST_WRAPPED_LINE = 60;
/** `Thanks` and `Regards,`. */
const WORD_OF_A_LETTER = /^\p{Lu}\p{Ll}+([,.!:])?$/u;

/** True where the line before a break has ended its last pair, and the next begins another: `a=1`, `b=2`. */
export const breaksBetweenPairs = (before: string, after: string): boolean =>
  /=[^&=]+$/.test(before.slice(-200)) &&
  new RegExp(String.raw`^[a-z_][\w.[\]-]*=(?!=|3D|$)`, 'i').test(after);

/** True if a line begins a URL or a sentence of its own, rather than going on with the one before it. */
function beginsAnother(first: Opening, before: string, line: string): boolean {
  if (before.endsWith('=')) return false;
  const isShort = before.length < SHORTEST_WRAPPED_LINE;
  const word = WORD_OF_A_LETTER.exec(line);
  if (word && (word[1] || isShort)) return true;
  const link = line.replace(/^["'<]/, '');
  if (looksLikeUrl(link) || (looksLikeLink(link) && openingOf(link) === 'host')) return true;
  return first === 'path'
    ? link.startsWith('/')
    : first === 'query' &&
        breaksBetweenPairs(isShort ? before.replace(/&(?=[^=]* [^=]*$)/g, '') : before, line);
}

/** How far a URL at the start of a text reaches, across the lines that it was wrapped onto. */
export function endOfWrappedUrl(text: string): number {
  if (/^data:/i.test(text) || !text.includes('\n')) return text.length;
  const first = text.slice(0, text.indexOf('\n')).trimEnd();
  const opening = first.startsWith('/') ? 'path' : openingOf(first);
  let [end, before] = [first.length, first];
  for (const match of text.matchAll(LINE)) {
    const line = match[1].trimEnd();
    if (!line || beginsAnother(opening, before, line)) break;
    const start = match.index + match[0].length - match[1].length;
    const [word] = line.includes(' ') ? line.split(' ', 1) : [line];
    // Words after a URL without spaces are the sentence going on.
    if (word !== line && !before.includes(' ')) return URL_PUNCTUATION.test(word) ? start + word.length : end;
    [end, before] = [start + line.length, line];
  }
  return end;
}

/** True if a URL in other text ends its line, and the next line looks like more of it and not like prose. */
export function goesOnBelow(text: string, url: Span): boolean {
  const [, word] = /^\r?\n[ \t>]*(\S+)/.exec(text.slice(url.end, url.end + 500)) ?? [];
  const lineLength = url.end - text.lastIndexOf('\n', url.start);
  return (
    !!word &&
    (text[url.end - 1] === '=' ||
      word[0] === '&' ||
      /^[^\s:]*[a-z/](?:%\w\w|[?&]\w+=)/i.test(word) ||
      (lineLength >= SHORTEST_WRAPPED_LINE && /[=&%]|\d[a-z]|[a-z]\d/i.test(word)))
  );
}
