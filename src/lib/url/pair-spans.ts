import type { Span } from '../base/span.ts';
import { splitPair } from './query.ts';

export interface PairSpans extends Span {
  key: Span;
  /** Absent in `k`, empty in `k=`. */
  value?: Span;
}

/** Where the pairs of a query lie, in order. `offset` is where the query begins. */
export function* splitPairs(query: string, offset = 0): Generator<PairSpans> {
  for (const { 0: pair, index } of query.matchAll(/[^&]+/g)) {
    const start = offset + index;
    const end = start + pair.length;
    const [name, value] = splitPair(pair);
    const key = { start, end: start + name.length };
    yield { start, end, key, value: value === undefined ? undefined : { start: key.end + 1, end } };
  }
}
