import { decode } from '../codec/decode.ts';
import type { Profile } from '../codec/profile.ts';
import { parseForm } from '../url/query.ts';
import { parseUrl } from './parse-url.ts';

export interface ReadValue {
  part: 'user' | 'password' | 'host' | 'path' | 'query' | 'fragment';
  /** For a pair of the query. */
  key?: string;
  text: string;
}

export const queryValues = (pairs: [string, string][]): ReadValue[] =>
  pairs.map(([key, text]) => ({ part: 'query', key, text }));

/** What a reader gets for a query value sent in this spelling: it cuts at a delimiter before it decodes. */
export function readQueryValue(spelling: string, reader: Profile): string {
  return decode(upToDelimiter(spelling), reader).output;
}

/** The values in a URL, split by the engine's own parser and then decoded once. Nothing, if it does not parse. */
export function readUrl(text: string): ReadValue[] | undefined {
  const url = parseUrl(text);
  if (!url) return undefined;
  const value = (part: ReadValue['part'], raw: string): ReadValue => ({
    part,
    text: decode(raw, {}, { policy: 'browser' }).output,
  });
  const ifPresent = (part: ReadValue['part'], raw: string): ReadValue[] => (raw ? [value(part, raw)] : []);
  const path = url.pathname.replace(/^\//, '');
  // The fields of a mailto: link are not form data, so a plus stays one.
  const query = url.protocol === 'mailto:' ? url.search.replaceAll('+', '%2B') : url.search;
  return [
    ...ifPresent('user', url.username),
    ...ifPresent('password', url.password),
    ...ifPresent('host', url.hostname),
    ...(path ? path.split('/').map((segment) => value('path', segment)) : []),
    ...queryValues(parseForm(query.slice(1))),
    ...ifPresent('fragment', url.hash.slice(1)),
  ];
}

/** What is left of a query value once a reader has cut it at the first raw `&` or `#`. */
export const upToDelimiter = (value: string): string => value.split(/[&#]/, 1)[0];
