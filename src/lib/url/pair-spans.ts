import type { Span } from '../base/span.ts';

export interface PairSpans extends Span {
  key: Span;
  /** Absent in `k`, empty in `k=`. */
  value?: Span;
}

function indexOrEnd(text: string, sought: string, from: number): number {
  const index = text.indexOf(sought, from);
  return index < 0 ? text.length : index;
}

/** Where the pairs of a query lie, in order. `offset` is where the query begins. */
export function* splitPairs(query: string, offset = 0): Generator<PairSpans> {
  // The next = is kept, so that keys without one do not each search the rest.
  for (let start = 0, end: number, equals = -1; start < query.length; start = end + 1) {
    end = indexOrEnd(query, '&', start);
    if (end === start) continue;
    if (equals < start) equals = indexOrEnd(query, '=', start);
    const key = { start: offset + start, end: offset + Math.min(equals, end) };
    const value = equals < end ? { start: key.end + 1, end: offset + end } : undefined;
    yield { start: key.start, end: offset + end, key, value };
  }
}
