import { whenLoaded } from '../../base/lazy.ts';
import { inspect } from './inspect.ts';

/** Names, words, escapes, a token, a stray `%` and a line break. */
const pairsFor = (_: unknown, index: number): string =>
  `sort_by=newest first/all.items-listed&city=K%C3%B6ln%2C+Altstadt\n&sale=50%off&flag&id=a=Zq${index}xKw9vTb-Lm4pRj.cy8dHs&`;

/**
 * Inspects a made-up URL, so that the engine has compiled the rules before the first paste. It also loads the
 * models of servers, which most paths need.
 */
export async function rehearse(): Promise<void> {
  const query = Array.from({ length: 50 }, pairsFor).join('');
  await whenLoaded(() =>
    inspect({ input: `https://shop.example/a/b.html?${query}`, base: '', showSecrets: false }),
  );
}
