import { attempt } from '../../../base/lazy.ts';
import { HAS_NO_URL, type Sink } from './format.ts';
import type { LineListener } from './lines.ts';
import { roleOf, urlIn } from './log-fields.ts';

const DEEPEST = 3;

type Fields = Record<string, unknown>;

interface Found {
  url?: string;
  rank: number;
  query?: string;
}

function search(record: Fields, found: Found, depth: number): Found {
  for (const key in record) {
    const value = record[key];
    if (typeof value !== 'string' && (typeof value !== 'object' || !value)) continue;
    const role = roleOf(key);
    if (role === 'referer') continue;
    if (typeof value === 'object') {
      if (depth < DEEPEST) search(value as Fields, found, depth + 1);
    } else if (role === 'query') found.query ??= value;
    else {
      const url = role < found.rank && urlIn(value, role);
      if (url) Object.assign(found, { url, rank: role });
    }
  }
  return found;
}

const SIGN_OF_A_REQUEST = /method|status|request|^req$|http|ur[il]|host|remote|client|agent|query/i;

/** An application logs `{"msg":"wrote file","path":"/tmp/a b"}` between its requests. */
const isAboutAFile = (record: Fields): boolean =>
  typeof record.path === 'string' &&
  ('msg' in record || 'message' in record) &&
  !Object.keys(record).some((key) => SIGN_OF_A_REQUEST.test(key));

/** A line's value, also with the comma of a list after it. */
export const jsonOfLine = (text: string): unknown =>
  attempt(
    () => JSON.parse(text.endsWith(',') ? text.slice(0, -1) : text),
    () => undefined,
  );

/** One JSON value a line, with one request each. */
export const jsonLines =
  (sink: Sink): LineListener =>
  (text, line) => {
    const value = jsonOfLine(text.trim());
    if (value === undefined) return sink.skip(line, 'not valid JSON');
    const record = typeof value === 'object' && value ? (value as Fields) : { url: value };
    const { url, query } = search(record, { rank: Infinity }, 0);
    if (!url || (url[0] === '/' && isAboutAFile(record))) return sink.skip(line, HAS_NO_URL);
    const hasQueryApart = query && query !== '-' && !url.includes('?');
    sink.add({
      url: hasQueryApart ? `${url}?${query.replace(/^\?/, '')}` : url,
      line,
      isTarget: typeof value === 'object',
    });
  };
