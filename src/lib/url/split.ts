import type { Span } from '../base/span.ts';

export type PartName = 'scheme' | 'user' | 'password' | 'host' | 'port' | 'path' | 'query' | 'fragment';

export interface Piece extends Span {
  /** A `delimiter` belongs to no part: `://`, `@`, `?`, or white space around the URL. */
  kind: PartName | 'delimiter';
  text: string;
}

/** A part is absent when its delimiter is, and empty when only its delimiter is there. */
export interface SplitUrl extends Partial<Record<PartName, Piece>> {
  path: Piece;
  /** Parts and delimiters in order. Joined, they are the input. */
  pieces: Piece[];
  /** The scheme as a browser reads it, in lower case; empty if there is none. */
  protocol: string;
  /** Whether a backslash counts as a slash: in http, https, ws, wss, ftp, file and scheme-less URLs. */
  special: boolean;
}

/** What the text begins with: a URL or relative reference, a bare `host`, a `path` even if that begins `//`, or a bare `query`. */
export type Opening = 'url' | 'host' | 'path' | 'query';

/** The parser drops tabs and line breaks wherever they are. */
export const dropLineBreaks = (text: string): string => text.replace(/[\t\n\r]/g, '');

/** Cuts any text where https://url.spec.whatwg.org/#concept-basic-url-parser would, changing nothing. */
export function splitUrl(text: string, opening: Opening = 'url'): SplitUrl {
  const pieces: Piece[] = [];
  const parts: Partial<Record<PartName, Piece>> = {};
  let at = 0;
  let end = text.length;
  while (end > 0 && text[end - 1] <= ' ') end--;

  const take = (kind: Piece['kind'], length: number): Piece => {
    const piece = { kind, start: at, end: at + length, text: text.slice(at, (at += length)) };
    if (kind !== 'delimiter') parts[kind] = piece;
    if (kind !== 'delimiter' || length) pieces.push(piece);
    return piece;
  };
  const ahead = (pattern: RegExp): string => pattern.exec(text.slice(at, end))?.[0] ?? '';
  const skip = (pattern: RegExp): boolean => !!take('delimiter', ahead(pattern).length).text;

  skip(/^[\0- ]+/);
  const scheme = opening === 'url' ? ahead(/^[a-z][a-z\d+.\t\n\r-]*(?=:)/i) : '';
  const protocol = dropLineBreaks(scheme).toLowerCase();
  const special = /^(https?|wss?|ftp|file|)$/.test(protocol);
  if (scheme) take('scheme', scheme.length);

  let slashes = /^:[\t\n\r]*\/[\t\n\r]*\//;
  if (protocol === 'file') slashes = /^:(?:[\t\n\r]*[/\\]){2}(?![a-z][:|](?:[/\\?#]|$))/i;
  else if (special) slashes = scheme ? /^:[/\\\t\n\r]*/ : /^[/\\][\t\n\r]*[/\\][/\\\t\n\r]*/;

  if (opening === 'host' || (opening === 'url' && skip(slashes))) {
    const authority = ahead(special ? /^[^/\\?#]*/ : /^[^/?#]*/);
    const authorityEnd = at + authority.length;
    const userinfoLength = protocol === 'file' ? -1 : authority.lastIndexOf('@');
    if (userinfoLength >= 0) {
      const colon = authority.slice(0, userinfoLength).indexOf(':');
      take('user', colon < 0 ? userinfoLength : colon);
      if (skip(/^:/)) take('password', userinfoLength - colon - 1);
      skip(/^@/);
    }
    let hostEnd = at;
    for (let inBrackets = false; hostEnd < authorityEnd; hostEnd++) {
      const character = text[hostEnd];
      if (character === ':' && !inBrackets && protocol !== 'file') break;
      if (character === '[' || character === ']') inBrackets = character === '[';
    }
    take('host', hostEnd - at);
    if (skip(/^:/)) take('port', authorityEnd - at);
  } else if (scheme) skip(/^:/);

  const path = take('path', opening === 'query' ? 0 : ahead(/^[^?#]*/).length);
  if (skip(/^\?/) || opening === 'query') take('query', ahead(/^[^#]*/).length);
  if (skip(/^#/)) take('fragment', end - at);
  take('delimiter', text.length - at);
  return { ...parts, path, pieces, protocol, special };
}

export function hasOpaquePath({ special, host, path }: SplitUrl): boolean {
  return !special && !host && !path.text.startsWith('/');
}
