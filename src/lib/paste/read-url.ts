import { LIMITS } from '../base/limits.ts';
import type { Span } from '../base/span.ts';
import { splitPairs } from '../url/pair-spans.ts';
import { schemeRules } from '../url/schemes.ts';
import { isAbsoluteUrl, openingOf } from '../url/shape.ts';
import { hasOpaquePath, splitUrl, type Piece, type SplitUrl } from '../url/split.ts';
import { layerOf, type Layer } from './layer.ts';
import { leftoversOn } from './leftovers.ts';
import type { Spelling } from './spellings/spellers.ts';
import type { Pair, UrlTree } from './url-tree.ts';
import { wrappedIn } from './wrappers.ts';

/** An empty segment counts too, unless it is the last. */
const SEGMENT = /[^/]+|(?<=\/)(?=\/)/g;
const WEB_SEGMENT = /[^/\\]+|(?<=[/\\])(?=[/\\])/g;
/** What comes before the pairs in `#a=1` (nothing) and in `#/route?a=1`. */
const BEFORE_FRAGMENT_PAIRS = /^(?=[\w.%[\]-]+=)|^[^?]*\?(?=[^=]+=)/;

function firstParts<T, U>(items: Iterable<T>, read: (item: T) => U): U[] {
  const parts: U[] = [];
  for (const item of items) if (parts.push(read(item)) === LIMITS.parts) break;
  return parts;
}

function pairsIn(layer: Layer, { start, end }: Span, spelling: Spelling): Pair[] {
  return firstParts(splitPairs(layer.text.slice(start, end), start), (pair) => ({
    start: pair.start,
    end: pair.end,
    key: layerOf(layer, pair.key, spelling),
    value: pair.value && { layer: layerOf(layer, pair.value, spelling) },
  }));
}

function splitForm(text: string): SplitUrl {
  const query: Piece = { kind: 'query', start: 0, end: text.length, text };
  return { ...splitUrl('', 'query'), query, pieces: [query] };
}

export interface UrlContext {
  /** It is the paste's own URL, not one inside a value. */
  isPasted?: boolean;
  /** With a base, a text without a scheme is a relative reference, as in a browser. */
  hasBase?: boolean;
  /** It is what a request asks for, so `//a` is a path and has no host. */
  isTarget?: boolean;
  /** The text is a form body: all of it is pairs, and a `#` or a first `?` is data. */
  isForm?: boolean;
}

/** Takes the leftovers off one URL, splits it, and decodes each piece once. */
export function readUrlTree(
  outer: Layer,
  { isPasted = false, hasBase = false, isTarget = false, isForm = false }: UrlContext = {},
): UrlTree {
  const leftovers = leftoversOn(outer, isPasted);
  const layer = leftovers.at(-1) ?? outer;
  const isPath = isTarget && layer.text.startsWith('//');
  const opening = isForm ? 'query' : isPath ? 'path' : hasBase ? 'url' : openingOf(layer.text);
  const split = isForm ? splitForm(layer.text) : splitUrl(layer.text, opening);
  const { user, password, path, query, fragment, protocol, special } = split;
  const component = (span: Span): Layer => layerOf(layer, span, 'component');
  const tree: UrlTree = {
    kind: opening === 'query' ? 'query' : 'url',
    opening,
    layer,
    leftovers,
    split,
    user: user && component(user),
    password: password && component(password),
    segments: [],
    pairs: query ? pairsIn(layer, query, schemeRules(protocol).plusStays ? 'component' : 'form') : [],
    fragment: fragment && { layer: component(fragment) },
    fragmentPairs: [],
  };

  const comma = protocol === 'data' ? path.text.indexOf(',') : -1;
  if (comma >= 0) {
    // A question mark is part of a data: URL's body.
    tree.mediaType = path.text.slice(0, comma);
    tree.opaque = { layer: component({ start: path.start + comma + 1, end: (query ?? path).end }) };
    tree.pairs = [];
  } else if (hasOpaquePath(split)) {
    // blob: and jdbc: put another URL after their scheme without encoding it.
    tree.opaque = { layer: layerOf(layer, path, isAbsoluteUrl(path.text) ? 'verbatim' : 'component') };
  } else {
    tree.segments = firstParts(path.text.matchAll(special ? WEB_SEGMENT : SEGMENT), (match) => ({
      layer: component({ start: path.start + match.index, end: path.start + match.index + match[0].length }),
    }));
  }

  const route = fragment && BEFORE_FRAGMENT_PAIRS.exec(fragment.text);
  if (route) {
    tree.fragmentQuery = fragment.start + route[0].length;
    tree.fragmentPairs = pairsIn(layer, { start: tree.fragmentQuery, end: fragment.end }, 'form');
  }
  if (!isForm) tree.wrapped = wrappedIn(tree);
  return tree;
}
