import { decode } from '../codec/decode.ts';
import type { CodecOptions } from '../codec/fault.ts';
import { FORM } from '../codec/profile.ts';

/** A pair as written. It has no value if it has no `=`. */
export type RawPair = [key: string, value?: string];

export function splitPair(pair: string): RawPair {
  const equals = pair.indexOf('=');
  return equals < 0 ? [pair] : [pair.slice(0, equals), pair.slice(equals + 1)];
}

export const rawPairs = (query: string): RawPair[] => query.split('&').filter(Boolean).map(splitPair);

/** https://url.spec.whatwg.org/#urlencoded-parsing */
export function parseForm(query: string, options: CodecOptions = { policy: 'browser' }): [string, string][] {
  const read = (text = ''): string => decode(text, FORM, options).output;
  return rawPairs(query).map(([key, value]) => [read(key), read(value)]);
}
