import { readWith } from '../../../paste/spellings/speller.ts';
import type { Place, Sink } from './format.ts';

/** A template's tag where the link begins, such as `%PUBLIC_URL%`, or one with code in it. `/users/{{id}}` may be a link that was not filled in. */
const TEMPLATE = /^(?:\{[{%a-z]|\$\{|%(?:(?![\da-f]{2})[a-z]+|[a-z]+[_.][\w.]+)%)|<[%?]|\{%|\{\{[^}]*[\s|(]/i;

/** Hands on the link that a page has at this place, unless it is code. */
export function addPageLink(sink: Sink, place: Place, line: number): void {
  const { raw, speller } = place;
  if (!raw) return;
  const url = speller && /[&\\ ]/.test(raw) ? readWith(speller, raw) : raw;
  if (/^javascript:/i.test(url)) sink.skip(line, 'a script in place of a link');
  else if (TEMPLATE.test(url)) sink.skip(line, 'a template in place of a link');
  else sink.add({ url, line, place, hasBase: true });
}
