import { decodeComponent } from '../../../codec/profile.ts';
import { HAS_NO_URL, type Sink } from './format.ts';
import type { LineListener } from './lines.ts';

/** `"GET ` before a URL, but not before `*` or CONNECT's host. The quote is the log's, and may be missing in a field of JSON. */
const METHOD = /(?:^|")[A-Z]{3,12} (?=\/|https?:|(?!\* |[\w.-]+:\d+ )[^"]{1,8000} HTTP\/)/g;
/** nginx writes `\x22`, and Apache `\"`. Both write a byte outside ASCII as `\xE5`. */
const LOG_ESCAPE = /(?:\\x[\da-f]{2})+|\\["\\bnrtv]/gi;
const CONTROLS: Readonly<Record<string, string>> = { b: '\b', n: '\n', r: '\r', t: '\t', v: '\v' };

/** Bytes that are not UTF-8 become percent escapes, which stand for the same. */
const unescaped = (target: string): string =>
  target.replace(LOG_ESCAPE, (escape) =>
    escape.length > 2 ? decodeComponent(escape.replace(/\\x/gi, '%')) : (CONTROLS[escape[1]] ?? escape[1]),
  );

/** The URL of the request line in a text, as it is written there. It may hold spaces. */
export function requestTarget(text: string): string | undefined {
  const mayBeginWithMethod = text[0] >= 'A' && text[0] <= 'Z';
  const opening = text.indexOf('"');
  METHOD.lastIndex = mayBeginWithMethod ? 0 : Math.max(0, opening);
  if (!METHOD.test(text)) return undefined;
  const start = METHOD.lastIndex;
  const version = text.indexOf(' HTTP/', start);
  // The field after the time is the request. A later one is whatever a client chose to send.
  if (text[opening - 2] === ']' && text.lastIndexOf('"', start) > opening) return undefined;
  const quote = text.indexOf('"', start);
  // Without a version, the request ends at the first quote that is not escaped.
  if (version >= 0 && (quote < 0 || version < quote || text[quote - 1] === '\\' || text[quote + 1] !== ' '))
    return text.slice(start, version);
  const isCutShort = opening >= 0 && quote < 0;
  return isCutShort ? undefined : /^(?:\\.|[^"])*/.exec(text.slice(start))?.[0];
}

export function targetInLogLine(text: string): string | undefined {
  const target = requestTarget(text);
  return target?.includes('\\') ? unescaped(target) : target;
}

/** The common and combined formats, and any other that quotes the request line. */
export const logLines =
  (sink: Sink): LineListener =>
  (text, line) => {
    const url = targetInLogLine(text);
    if (url) sink.add({ url, line, isTarget: true });
    else sink.skip(line, HAS_NO_URL);
  };
