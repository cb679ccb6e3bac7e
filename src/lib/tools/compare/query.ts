import type { Span } from '../../base/span.ts';
import { WHATWG_SETS } from '../../codec/encode-set.ts';
import { splitPairs } from '../../url/pair-spans.ts';
import { schemeRules } from '../../url/schemes.ts';
import { dropLineBreaks, type SplitUrl } from '../../url/split.ts';
import {
  bytesKey,
  compareStretches,
  differingSpans,
  type Place,
  type Report,
  type Stretch,
} from './spelling.ts';

interface KeyedPair extends Span {
  key: Stretch;
  value: Stretch;
  hasEquals: boolean;
  /** The key's bytes, and those of key and value. */
  name: string;
  identity: string;
  partner?: KeyedPair;
}

/** A parameter's name, and where it stands in the first or the second URL. */
export interface Key extends Stretch {
  side: 0 | 1;
}

function pairsOf({ query }: SplitUrl, plusIsSpace: boolean): KeyedPair[] {
  if (!query) return [];
  const stretch = ({ start, end }: Span): Stretch => ({
    start,
    end,
    text: query.text.slice(start - query.start, end - query.start),
  });
  return Array.from(splitPairs(query.text, query.start), ({ start, end, ...spans }) => {
    const [key, value] = [stretch(spans.key), stretch(spans.value ?? { start: end, end })];
    const name = bytesKey(key.text, plusIsSpace);
    return {
      start,
      end,
      key,
      value,
      hasEquals: !!spans.value,
      name,
      identity: `${name}=${bytesKey(value.text, plusIsSpace)}`,
    };
  }).filter(({ key, hasEquals }) => hasEquals || dropLineBreaks(key.text));
}

/** Gives each pair without a partner the earliest free one that agrees with it in `by`. */
function pairUp(first: KeyedPair[], second: KeyedPair[], by: 'identity' | 'name'): void {
  const free = new Map<string, KeyedPair[]>();
  for (const pair of second.toReversed()) {
    if (!pair.partner && !free.get(pair[by])?.push(pair)) free.set(pair[by], [pair]);
  }
  for (const pair of first) {
    const partner = pair.partner ? undefined : free.get(pair[by])?.pop();
    if (partner) [pair.partner, partner.partner] = [partner, pair];
  }
}

export function compareQueries(first: SplitUrl, second: SplitUrl, reportOn: (key?: Key) => Report): void {
  if (first.query?.text === second.query?.text) return;
  const report = reportOn();
  const plusIsSpace = !schemeRules(first.protocol).plusStays;
  const place: Place = { browser: first.special ? WHATWG_SETS.specialQuery : WHATWG_SETS.query, plusIsSpace };
  const [a, b] = [pairsOf(first, plusIsSpace), pairsOf(second, plusIsSpace)];
  pairUp(a, b, 'identity');

  const allMatch = a.length === b.length && a.every(({ partner }) => partner);
  if (
    first.query &&
    second.query &&
    !allMatch &&
    bytesKey(first.query.text, plusIsSpace) === bytesKey(second.query.text, plusIsSpace)
  )
    return report('separator', ...differingSpans(first.query, second.query));
  pairUp(a, b, 'name');

  const shared = b.filter(({ partner }) => partner);
  let position = 0;
  for (const pair of a) {
    const { partner } = pair;
    const reportHere = reportOn({ ...pair.key, side: 0 });
    if (!partner) {
      reportHere('only-first', pair);
      continue;
    }
    if (partner !== shared[position++]) report('order', pair, partner);
    if (pair.hasEquals !== partner.hasEquals && pair.identity === partner.identity)
      report('empty-marks', pair, partner);
    compareStretches(pair.key, partner.key, place, reportHere);
    compareStretches(pair.value, partner.value, place, reportHere);
  }
  for (const pair of b) if (!pair.partner) reportOn({ ...pair.key, side: 1 })('only-second', undefined, pair);

  const outline = ({ query }: SplitUrl): string | undefined =>
    query && dropLineBreaks(query.text).replace(/[^&]+/g, 'k');
  const withMark = ({ query }: SplitUrl): Span | undefined =>
    query && { start: query.start - 1, end: query.end };
  if (allMatch && outline(first) !== outline(second))
    report('empty-marks', withMark(first), withMark(second));
}
