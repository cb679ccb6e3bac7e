import { LIMITS } from '../base/limits.ts';
import { bare, joinSpans, overlaps, sliceOf, spansIn, whole, type Span } from '../base/span.ts';
import { layerOf, spanInInput, type Layer } from '../paste/layer.ts';
import { anyLayerUnder } from '../paste/leftovers.ts';
import type { Paste } from '../paste/paste.ts';
import { readUrlTree } from '../paste/read-url.ts';
import { COOKIE_FLAG, MOST_PARAMETERS } from '../paste/request/parameters.ts';
import type { Spelling } from '../paste/spellings/spellers.ts';
import { TREE_LIMITS, openValues, type Opened } from '../paste/tree.ts';
import { urlsInText } from '../paste/url-in-text.ts';
import {
  isCutAtLimit,
  isUrlTree,
  valuesOf,
  type Contents,
  type UrlTree,
  type Value,
} from '../paste/url-tree.ts';
import { isSurelyUrl } from '../url/shape.ts';
import { meantUserinfo } from '../url/userinfo.ts';
import { secretsByLook } from './by-look.ts';
import { secretsByName } from './by-name.ts';
import { kindOfName, kindOfValue } from './names.ts';
import type { Secret, Sighting } from './secret.ts';

/** What a search of one paste has found so far. */
export interface Search {
  secrets: Secret[];
  /** The texts with nothing left to decode, in which a copy of a secret would stand. */
  plain: Layer[];
  /** Characters that may still be decoded. */
  allowance: number;
}

/** A placeholder that stands where a password would, when the user name is the token. */
const NO_PASSWORD = /^(?:x|x-oauth-basic|api_token|api|)$/i;
/** Characters without which a text has no name, URL or escape in it. */
const HAS_STRUCTURE = /[:=%\\&<@]| -/;

/** `$API_TOKEN` and `${token}` only name a secret. */
const VARIABLE = /^\$(?:[A-Z_]{3,40}|\{[a-zA-Z_]{1,40}\})$/;

function record(
  search: Search,
  layer: Layer,
  { kind, name, start, end }: Sighting,
  spelling: Spelling = 'verbatim',
): void {
  if (start >= end) return;
  const span = { start, end };
  const value = layerOf(layer, span, spelling).text;
  if (VARIABLE.test(value)) return;
  search.secrets.push({ kind, name, layer, span, value, inInput: spanInInput(layer, span) });
}

function searchPlain(search: Search, layer: Layer): void {
  search.plain.push(layer);
  for (const sighting of secretsByLook(layer.text)) record(search, layer, sighting);
}

/** Searches a text that is no URL: the rest of a command, a header, a value. URLs and escapes in it are opened. */
export function searchText(search: Search, layer: Layer, depth = 0): void {
  const { text } = layer;
  // A form reader turns each + of a token into a space, which would cut it into short words.
  if (layer.spelling === 'form' && layer.parent && layer.raw.includes('+'))
    searchText(search, layerOf(layer.parent, layer, 'component'), depth + 1);
  if (!HAS_STRUCTURE.test(text)) return searchPlain(search, layer);
  search.allowance -= text.length;
  if (depth > LIMITS.depth || search.allowance < 0)
    return record(search, layer, { kind: 'unsearched', ...whole(text) });

  const urls = [...urlsInText(text)];
  for (const sighting of secretsByName(text, false)) {
    // The URL's own search knows better where a value in it ends.
    if (!spansIn(urls, sighting).some(({ start }) => start < sighting.start))
      record(search, layer, sighting, 'component');
  }
  for (const span of urls) {
    const url = layerOf(layer, span, 'verbatim');
    searchOpened(search, openValues(readUrlTree(url, { isPasted: true }), url.text.length), depth + 1);
  }
  for (let index = 0; index <= urls.length; index++) {
    const span = { start: index && urls[index - 1].end, end: urls.at(index)?.start ?? text.length };
    if (span.start >= span.end) continue;
    const gap = layerOf(layer, span, 'verbatim');
    const inner = anyLayerUnder(gap);
    if (inner) searchText(search, inner, depth + 1);
    else searchPlain(search, gap);
  }
}

function searchUserinfo(search: Search, { layer, split }: UrlTree): void {
  const { user, password } = meantUserinfo(layer.text, split) ?? split;
  const isUserAToken = user && password && NO_PASSWORD.test(sliceOf(layer.text, password));
  if (isUserAToken) record(search, layer, { kind: 'token', ...bare(user) }, 'component');
  if (password && !(isUserAToken && password.end - password.start > 1))
    record(search, layer, { kind: 'password', ...bare(password) }, 'component');
}

function searchUrl(search: Search, tree: UrlTree, depth: number): void {
  const { layer, leftovers, split, user, pairs, fragment, fragmentPairs, fragmentQuery, wrapped } = tree;
  searchUserinfo(search, tree);
  // Joining lines can glue a name to the value before it, so the text with its breaks is searched too.
  const unjoined = leftovers.find(({ spelling }) => spelling === 'line-wraps')?.parent;
  const hidden = wrapped?.target.layer.spelling === 'proofpoint-v3' ? wrapped.target.layer : undefined;
  for (const each of unjoined ? [layer, unjoined] : [layer]) {
    for (const sighting of secretsByName(each.text, true))
      if (!hidden || !overlaps(sighting, hidden)) record(search, each, sighting, 'form');
  }

  if (split.host) searchPlain(search, layerOf(layer, split.host, 'verbatim'));
  if (split.port) searchPlain(search, layerOf(layer, split.port, 'verbatim'));
  const route = fragment &&
    !valuesOf(tree).includes(fragment) && {
      start: fragment.layer.start,
      end: fragmentQuery ?? fragment.layer.end,
    };
  const others = [
    user,
    route && layerOf(layer, route, 'component'),
    ...pairs.concat(fragmentPairs).map(({ key }) => key),
  ];
  for (const other of others)
    if (other && !(hidden && overlaps(other, hidden))) searchText(search, other, depth);
  if (hidden) searchPlain(search, layerOf(layer, { start: hidden.end, end: layer.text.length }, 'verbatim'));
}

/** The body of `data:image/png;base64,…` is random to the eye, and no secret. */
const isMedia = (contents: Contents): boolean =>
  isUrlTree(contents) && /^(?:image|font|audio|video)\/.*;base64$/i.test(contents.mediaType ?? '');

function searchValue(search: Search, { layer, contents, unopened }: Value, depth: number): void {
  const all = whole(layer.text);
  if (unopened) return record(search, layer, { kind: 'unsearched', ...all });
  if (contents?.kind === 'jwt') return record(search, layer, { kind: 'token', ...all });
  // Base64 is opened when it holds text. That is as hard to read as a token, unless it has parts of its own.
  const isOpaque = contents?.kind === 'base64' && !contents.fields[0].value.contents;
  if (!contents || isOpaque) searchText(search, layer, depth);
}

/** Searches everything that was opened. Each text is searched by its look once, where it is plain. */
function searchOpened(search: Search, { opened }: Opened, depth = 0): void {
  for (const contents of opened) {
    if (isUrlTree(contents)) searchUrl(search, contents, depth);
    else if (contents.kind === 'json' || contents.kind === 'value') {
      for (const { name, value } of contents.fields) {
        const { layer } = value;
        const nameKind = kindOfName(name);
        const kind = nameKind && kindOfValue(nameKind, layer.text);
        if (kind) record(search, layer, { kind, name, ...whole(layer.text) });
      }
    }
    if (!isMedia(contents)) for (const value of valuesOf(contents)) searchValue(search, value, depth);
  }
}

/** Searches each part of a request as it was read, and the text that is shown around its two ends. */
function searchRequest(search: Search, { located, request }: Paste, reach: number): Span[] {
  return (request?.parts ?? []).flatMap((part) => {
    const [contents] = part.opened;
    if (part.layer !== located.layer) searchOpened(search, part);
    if (isUrlTree(contents) && part.opened.some(isCutAtLimit))
      record(search, contents.layer, { kind: 'unsearched', ...unreadPart(contents) });
    if (part.kind === 'cookies' && !isUrlTree(contents))
      for (const { name, value } of contents.fields)
        record(search, value.layer, { kind: 'token', name, ...whole(value.layer.text) });
    // A raw semicolon leaves the rest of a cookie as a piece without a name.
    for (const piece of part.kind === 'cookies' ? (part.parameters ?? []) : [])
      if (!piece.value && !COOKIE_FLAG.test(piece.name))
        record(search, part.layer, { kind: 'token', ...bare(piece) });
    const lastRead = part.parameters?.[MOST_PARAMETERS - 1];
    if (lastRead)
      record(search, part.layer, { kind: 'token', start: lastRead.end, end: part.layer.text.length });
    const { start, end } = spanInInput(part.layer);
    return [start, end].map((edge) => ({ start: edge - reach, end: edge + reach }));
  });
}

export const startSearch = ({ text }: Layer): Search => ({
  secrets: [],
  plain: [],
  allowance: 4 * text.length + TREE_LIMITS.characters,
});

/** Searches a paste: its URL, and up to `reach` characters of the text on each side. */
export function searchPaste(paste: Paste, reach: number): Search {
  const { input, located, tree } = paste;
  const search = startSearch(input);
  const around = (start: number, end: number): void => {
    const span = { start: Math.max(start, 0), end: Math.min(end, input.text.length) };
    if (span.start < span.end) searchText(search, layerOf(input, span, 'verbatim'));
  };
  const { start, end } = located.layer;
  const { text } = tree.layer;
  const isUrl = located.source === 'alone' ? isSurelyUrl(text) : located.source !== 'none';
  const nearParts = searchRequest(search, paste, reach);
  if (!isUrl) {
    around(0, end + reach);
    return search;
  }
  searchOpened(search, paste);
  if (paste.opened.some(isCutAtLimit))
    record(search, tree.layer, { kind: 'unsearched', ...unreadPart(tree) });
  for (const near of joinSpans([{ start: start - reach, end: end + reach }, ...nearParts])) {
    around(near.start, Math.min(near.end, start));
    around(Math.max(near.start, end), near.end);
  }
  return search;
}

/** What follows the last segment or pair that was read, or all of the URL where a nested list was cut. */
function unreadPart({ layer, segments, pairs, fragmentPairs }: UrlTree): Span {
  const cut = [segments.map((value) => value.layer), pairs, fragmentPairs].find(
    ({ length }) => length === LIMITS.parts,
  );
  return { start: cut?.at(-1)?.end ?? 0, end: layer.text.length };
}
