import { covers, sliceOf } from '../base/span.ts';
import { looksLikeLink } from '../url/shape.ts';
import { spanInInput } from './layer.ts';
import type { Paste } from './paste.ts';
import { OTHER_URLS } from './request/curl.ts';
import { isPlainBody } from './request/part.ts';

/** An absolute URL, or a relative link in HTML or Markdown. */
const SIGN_OF_A_LINK = /:\\?\/\\?\/|\s(?:href|src)=|\]\(/;
const LOOKED_AT = 20_000;

/** True if a body that no rule reads has links, other than the paste's own URL. */
export function hasUnreadLinksInBody({ input, located, request }: Paste): boolean {
  return !!request?.parts.filter(isPlainBody).some(({ layer }) => {
    const body = spanInInput(layer);
    const from = located.source !== 'none' && covers(body, located.layer) ? located.layer.end : body.start;
    return SIGN_OF_A_LINK.test(input.text.slice(from, body.end));
  });
}

/** True if more URLs follow the first, other than those that its request's rules read. */
export function hasMoreUrls(paste: Paste): boolean {
  const {
    input: { text },
    located: { layer, more },
    request,
  } = paste;
  if (request?.unread.includes(OTHER_URLS) || hasUnreadLinksInBody(paste)) return true;
  const from = request?.end ?? layer.end;
  return (
    (!!more && looksLikeLink(sliceOf(text, more))) || SIGN_OF_A_LINK.test(text.slice(from, from + LOOKED_AT))
  );
}
