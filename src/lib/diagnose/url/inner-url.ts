// A URL that stands in a parameter without being encoded as one value.
import { LIMITS } from '../../base/limits.ts';
import { bare, sliceOf, type Edit, type Span } from '../../base/span.ts';
import { encodeStrictly } from '../../codec/profile.ts';
import type { Pair } from '../../paste/url-tree.ts';
import { kindOfName } from '../../secrets/names.ts';
import { isOauthParameter } from '../../url/oauth.ts';
import { splitPairs } from '../../url/pair-spans.ts';
import type { Piece } from '../../url/split.ts';
import { inWords, quote } from '../diagnosis.ts';
import type { Finding, Fix } from '../finding.ts';
import { replacing } from '../matching.ts';
import { encoding, type Rule } from './rule.ts';

/** `https://`, `myapp://`, `com.example.app:/cb`, and `https%3A//` or `https:%2F%2F`, which are half encoded. */
const ABSOLUTE = /^[a-z][a-z\d+.-]{1,60}(?:(?::|%3A)\/\/|:\/\w|:%2F%2F)/i;
/** An encoder that leaves a URL's punctuation alone, or an edit by hand, left a raw `?` after `https%3A%2F%2F`. */
const ENCODED_UP_TO_QUERY = /^[a-z][a-z\d+.-]{1,60}%3A%2F%2F[^?]*\?/i;
/** `/search?q=` or `www.a.example/?q=`. */
const RELATIVE_WITH_QUERY = /^(?:\/|%2F|www\.)[^?]*\?[^=?]+=/i;

const holdsRawUrl = ({ value }: Pair): boolean =>
  !!value &&
  /[:/?]/.test(value.layer.raw) &&
  [ABSOLUTE, ENCODED_UP_TO_QUERY, RELATIVE_WITH_QUERY].some((pattern) => pattern.test(value.layer.raw));

/** In a half-encoded URL, the escapes are the outer URL's already. In a raw one they are its own. */
function encodingUrl(text: string, span: Span): Edit[] {
  const [address] = sliceOf(text, span).split('?', 1);
  const isHalfEncoded =
    /^[^/]*%(?:3A|2F)/i.test(address) || (address === sliceOf(text, span) && /%3F/i.test(address));
  return isHalfEncoded
    ? replacing(text, span, /[^\w.~%-]+|%(?![\da-f]{2})/gi, encodeStrictly)
    : encoding(text, span);
}

interface Later extends Span {
  key: string;
}

const MOST_CHOICES = 6;

/** How many of the later pairs most likely belong to the inner URL. */
function likeliestCount(key: string, later: Later[], hasQuery: boolean): number {
  const isOuter = (each: Later): boolean =>
    kindOfName(each.key) === 'signature' ||
    (isOauthParameter(key) ? isOauthParameter(each.key) : /^(?:state|client_id)$/.test(each.key));
  const firstOuter = later.findIndex(isOuter);
  return !hasQuery ? 0 : firstOuter < 0 ? later.length : firstOuter;
}

function repairsFor(
  text: string,
  key: string,
  value: Span,
  later: Later[],
): Pick<Finding, 'fix' | 'alternatives'> {
  const hasQuery = sliceOf(text, value).includes('?');
  const likeliest = likeliestCount(key, later, hasQuery);
  const others = Array.from({ length: hasQuery ? Math.min(later.length, 50) + 1 : 0 }, (_, count) => count)
    .filter((count) => count !== likeliest)
    .sort((a, b) => Math.abs(a - likeliest) - Math.abs(b - likeliest));
  const [fix, ...alternatives] = [likeliest, ...others].slice(0, MOST_CHOICES).map((count): Fix => {
    const last = later[count - 1];
    const label = last
      ? `encode it, up to and including ${quote(last.key)}`
      : later.length
        ? `encode it, ending before ${quote(later[0].key)}`
        : 'encode it as one value';
    return { label, edits: encodingUrl(text, { start: value.start, end: (last ?? value).end }) };
  });
  return { fix, alternatives };
}

const COMMON = {
  id: 'unencoded-url',
  title: 'An unencoded URL inside a parameter',
  chapter: 'recipes#url-in-url',
};
const ENCODE_IT = 'Encode the whole inner URL as one value, with «@encode».';

/** The inner URL has a `#`, which the outer one takes for its own. */
function cutAtHash(text: string, key: string, value: Span, fragment: Piece): Finding {
  const [own, ...rest] = splitPairs(`#${fragment.text}`, fragment.start - 1);
  const later = rest.slice(0, LIMITS.listed).map((pair) => ({ ...bare(pair), key: sliceOf(text, pair.key) }));
  // `?u=https://a.example/#top` may well mean the outer page's anchor.
  const isPlainAnchor = later.length === 0 && !/^!?\//.test(fragment.text);
  const lost = later.length
    ? `, and so ${later.length > 1 ? 'are' : 'is'} ${inWords(later.slice(0, 4).map((pair) => quote(pair.key)))}`
    : '';
  return {
    ...COMMON,
    severity: isPlainAnchor ? 'note' : 'warning',
    span: { start: value.start, end: own.end },
    message: `${quote(key)} holds an unencoded URL, and its «#» starts the fragment of the outer one. The rest of it is lost${lost}. ${ENCODE_IT}`,
    ...repairsFor(text, key, { start: value.start, end: own.end }, later),
  };
}

export const unencodedUrl: Rule = ({ text, fragment, tree: { pairs, wrapped } }) => {
  if (wrapped?.target.layer.spelling === 'proofpoint-v3') return undefined;
  const candidates = pairs.filter(holdsRawUrl);
  const isAtRisk = (pair: Pair): boolean =>
    pair === pairs.at(-1) ? !!fragment : !!pair.value?.layer.raw.includes('?');
  const pair = candidates.find(isAtRisk) ?? candidates[0];
  if (!pair?.value) return undefined;
  const [key, { layer }] = [pair.key.text, pair.value];
  if (fragment && layer.end === fragment.start - 1) return cutAtHash(text, key, layer, fragment);

  const later = pairs.slice(pairs.indexOf(pair) + 1).map((each) => ({ ...bare(each), key: each.key.text }));
  if (later.length === 0 || !layer.raw.includes('?')) {
    const fix = { label: 'encode it as one value', edits: encodingUrl(text, layer) };
    return {
      ...COMMON,
      severity: 'note',
      title: 'An unencoded URL that works for now',
      span: bare(layer),
      message: `${quote(key)} holds an unencoded URL. It arrives whole for now, but an «&» or «#» in it would cut it short.`,
      fix,
    };
  }
  return {
    ...COMMON,
    severity: 'warning',
    span: bare(layer),
    message: `${quote(key)} holds an unencoded URL, which ends at the next «&». Later parameters may belong to it, and nothing here can tell which: choose where it ends. ${ENCODE_IT}`,
    readings: [{ label: 'The server reads', text: layer.text }],
    ...repairsFor(text, key, layer, later),
  };
};
