import { sliceOf } from '../base/span.ts';
import { encodeComponent } from '../codec/profile.ts';
import { spanInParent } from '../paste/layer.ts';
import type { Secret } from './secret.ts';

/** This many characters in a row that a text shares with a secret are taken to come from it. */
export const SHARED = 5;
/** Past this many characters of secrets, no quoted text is trusted. */
const MOST_REMEMBERED = 300_000;
/** An index costs about as much as this many searches, and most pastes need fewer. */
const SEARCHES_BEFORE_INDEX = 300;

/** Keeps the length, which `toLowerCase` may not. */
export const inLowerCase = (text: string): string =>
  text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

/** Some secrets as each of their layers writes them, in lower case. */
export interface Spellings {
  /** Those of fewer than `SHARED` characters. */
  short: string[];
  /** True if one of them holds this text. */
  hold(text: string): boolean;
}

/** Gives nothing where they are too many to remember. */
export function spellingsOf(secrets: readonly Secret[]): Spellings | undefined {
  const spellings = new Set<string>();
  let length = 0;
  const add = (text: string): void => {
    if (text && spellings.size < spellings.add(text).size) length += text.length;
  };
  for (const secret of secrets) {
    add(secret.value);
    add(encodeComponent(secret.value));
    let { layer, span } = secret;
    for (; layer.parent; layer = layer.parent) {
      add(sliceOf(layer.text, span));
      span = spanInParent(layer, span);
    }
    add(sliceOf(layer.text, span));
    if (length > MOST_REMEMBERED) return undefined;
  }
  const joined = inLowerCase([...spellings].join('\0'));
  let runs: Set<string> | undefined;
  let searches = 0;
  return {
    short: [...spellings].filter(({ length }) => length < SHARED).map(inLowerCase),
    hold(text) {
      if (++searches === SEARCHES_BEFORE_INDEX)
        runs = new Set(
          Array.from({ length: joined.length }, (_, start) => joined.slice(start, start + SHARED)),
        );
      return runs && text.length === SHARED ? runs.has(text) : joined.includes(text);
    },
  };
}
