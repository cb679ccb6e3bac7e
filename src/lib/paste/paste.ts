import { shifted } from '../base/span.ts';
import { looksLikeLink, looksLikeQuery, looksLikeUrl } from '../url/shape.ts';
import { inputLayer, layerUnder, type Layer } from './layer.ts';
import { locateUrl, type Located } from './locate.ts';
import { holdsUrl } from './nesting.ts';
import { readUrlTree, type UrlContext } from './read-url.ts';
import { isInPlainBody } from './request/part.ts';
import { readRequest, type Request } from './request/request.ts';
import { urlsInText } from './url-in-text.ts';
import { openValues, type Opened } from './tree.ts';
import type { Contents, UrlTree, Value } from './url-tree.ts';

/** A paste, read once. Rules, edits, the secret finder and comparison all work on this. */
export interface Paste extends Opened {
  input: Layer;
  located: Located;
  tree: UrlTree;
  request?: Request;
}

/** A request knows where its URL is, and that the other URLs in it are its own parts. */
function locatedIn(input: Layer, request: Request, found: Located): Located {
  const [next] = urlsInText(input.text.slice(request.end));
  const more = next && shifted(next, request.end);
  const { source, method, url, parts } = request;
  if (source === 'command' || source === 'request')
    return found.more && found.more.start < request.end ? { ...found, more } : found;
  const layer = source === 'fetch' ? url : parts.find(({ kind }) => kind === 'url')?.layer;
  if (!layer && found.source !== 'none' && isInPlainBody(found.layer, parts)) return found;
  if (!layer) return { layer: layerUnder(input, 'verbatim'), source: 'none', wrapping: [] };
  return { layer, source: source === 'fetch' ? source : 'header', wrapping: [], method, more };
}

/** What is known of a paste from outside it. */
export type PasteContext = Pick<UrlContext, 'hasBase' | 'isTarget'>;

export function readPaste(text: string, { hasBase, isTarget }: PasteContext = {}): Paste {
  const input = inputLayer(text);
  const first = locateUrl(input);
  const request = first.source === 'alone' && looksLikeLink(text) ? undefined : readRequest(input, first);
  const found = request ? locatedIn(input, request, first) : first;
  // Against a base, any text is a relative reference.
  const located: Located =
    hasBase && found.source === 'none' && !request ? { ...found, source: 'alone' } : found;
  const isReference = located.source === 'header' && !looksLikeUrl(located.layer.text);
  const tree = readUrlTree(located.layer, {
    isPasted: true,
    hasBase: hasBase || isReference,
    isTarget: isTarget || located.source === 'request',
  });
  return { input, located, tree, request, ...openValues(tree, text.length) };
}

/** Reads a stretch of text as the decoder gets it: a link with parts of its own, or else one encoded value. */
export function readEncoded(text: Layer, plusIsSpace: boolean): Opened {
  const isLink = looksLikeLink(text.text) || (looksLikeQuery(text.text) && holdsUrl(text.text));
  const value = (): Value => ({ layer: layerUnder(text, plusIsSpace ? 'form' : 'component') });
  const outermost: Contents = isLink
    ? readUrlTree(text)
    : { kind: 'value', fields: [{ name: 'value', value: value() }] };
  return openValues(outermost, text.text.length);
}
