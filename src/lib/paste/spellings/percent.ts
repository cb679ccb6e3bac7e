import { decodedText } from '../../codec/decode.ts';
import { encodeStrictly } from '../../codec/profile.ts';
import { readEscapes } from '../../codec/read-escapes.ts';
import { UTF_8 } from '../../codec/utf-8.ts';
import type { Speller } from './speller.ts';

export const percentSpeller = (plusIsSpace: boolean): Speller => ({
  read: (raw) => decodedText(raw, plusIsSpace),
  escapes: (raw, listener) => readEscapes(raw, UTF_8, plusIsSpace, { character: listener, fault() {} }),
  write: encodeStrictly,
  // A URL that begins `https%3A%2F%2F`, `https:%2F%2F` or `https%253A%252F%252F` was encoded as one value.
  isLeftOn: (url) => /^[a-z][a-z\d+.-]{1,30}(?:%(?:25){0,50}3A|:)(?:%(?:25){0,50}2F){2}/i.test(url),
});
