// What the verdict says of a whole request: which parts were checked, and which were not.
import { counted } from '../../base/notation.ts';
import { inWords } from '../../diagnose/diagnosis.ts';
import { hasUnreadLinksInBody } from '../../paste/more-urls.ts';
import type { Paste } from '../../paste/paste.ts';
import { isInPlainBody, type RequestPart } from '../../paste/request/part.ts';
import type { Request } from '../../paste/request/request.ts';
import { valuesOf } from '../../paste/url-tree.ts';

const NOT_ENCODED: Partial<Record<RequestPart['kind'], string>> = {
  json: 'The body is JSON, which is not percent-encoded, so no form rules apply to it.',
  multipart: 'The body is multipart, which is not percent-encoded, so no form rules apply to it.',
  other: 'The body is no form, so it is not percent-encoded, and no form rules apply to it.',
};

function checkedIn({ located }: Paste, { parts }: Request): string[] {
  const cookies = parts.filter(({ kind }) => kind === 'cookies').flatMap(({ opened }) => valuesOf(opened[0]));
  const nameOf = ({ kind, name }: RequestPart): string => {
    if (kind === 'cookies') return counted(cookies.length, 'cookie');
    return name === 'the body'
      ? 'the form body'
      : name === 'the query'
        ? 'what curl adds to its query'
        : name;
  };
  const hasOwnUrl = located.source !== 'none' && !parts.some(({ layer }) => layer === located.layer);
  return [
    ...(hasOwnUrl ? [isInPlainBody(located.layer, parts) ? 'the first link in the body' : 'the URL'] : []),
    ...new Set(parts.filter(({ kind }) => !NOT_ENCODED[kind]).map(nameOf)),
  ];
}

/** `isWhole` is false if something was left out that could hold an encoding fault. */
export function coverageOf(paste: Paste, request: Request): { sentences: string[]; isWhole: boolean } {
  const { parts, otherHeaders, unread, hasRest, headers } = request;
  const checked = checkedIn(paste, request);
  const hasLinks = hasUnreadLinksInBody(paste);
  const unchecked = [
    ...(otherHeaders
      ? [counted(otherHeaders, otherHeaders < headers.length ? 'other header' : 'header')]
      : []),
    ...new Set(unread),
    ...(hasLinks
      ? [`the ${isInPlainBody(paste.located.layer, parts) ? 'other ' : ''}links in the body`]
      : []),
    ...(hasRest ? ['the text after it'] : []),
  ];
  return {
    sentences: [
      ...(checked.length > 0 ? [`Checked: ${inWords(checked)}.`] : []),
      ...(unchecked.length > 0 ? [`Not checked: ${inWords(unchecked)}.`] : []),
      ...new Set(parts.flatMap(({ kind }) => NOT_ENCODED[kind] ?? [])),
    ],
    isWhole: unread.length === 0 && !hasRest && !hasLinks,
  };
}
