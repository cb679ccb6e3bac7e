// The parameters of Content-Disposition and Link: RFC 6266, and RFC 8187 for those that end in *.
import { bare, sliceOf, type Span } from '../../base/span.ts';
import { charsetIdFor } from '../../codec/charset-labels.ts';
import { decode } from '../../codec/decode.ts';
import { hasEscape } from '../../codec/escapes.ts';
import { decodeComponent, encodeStrictly } from '../../codec/profile.ts';
import { UTF_8 } from '../../codec/utf-8.ts';
import { isAscii } from '../../host/to-ascii.ts';
import { layerOf } from '../../paste/layer.ts';
import { CHARSET_PREFIX, type Parameter } from '../../paste/request/parameters.ts';
import type { RequestPart } from '../../paste/request/part.ts';
import { moved, quote } from '../diagnosis.ts';
import type { Finding } from '../finding.ts';
import { find, replacing } from '../matching.ts';
import { decodingFaultFindings } from '../text/bytes.ts';
import { characterFindings } from '../text/characters.ts';

const chapter = 'recipes#content-disposition';

/** All but RFC 8187's attr-char, and the `%` of an escape. */
const NOT_IN_EXTENDED_VALUE = /[^\w!#$&+.^`|~%-]+/g;
const NOT_IN_TOKEN = /[^\w!#$%&'*+.^`|~\x80-\uffff-]/;

type Found = Finding | false | undefined;

function aboutPrefix(name: string, value: Span, prefix: string, charset: string | undefined): Found {
  const common = { severity: 'error', chapter } as const;
  const edits = [{ start: value.start, end: value.start + prefix.length, text: "UTF-8''" }];
  if (prefix && CHARSET_PREFIX.test(prefix))
    return (
      !charset && {
        ...common,
        id: 'unknown-charset',
        span: bare(edits[0]),
        title: 'An unknown charset',
        message: `${quote(prefix)} names no charset, so a browser ignores ${quote(name)}.`,
        fix: { label: 'say UTF-8', edits },
      }
    );
  return {
    ...common,
    id: 'no-charset',
    span: value,
    title: 'The charset is missing',
    message: `${quote(name)} must begin with a charset and two apostrophes, «UTF-8''». Without them a browser ignores it.`,
    fix: { label: "begin with «UTF-8''»", isSure: true, edits },
  };
}

function extendedFindings(text: string, { name, isQuoted }: Parameter, value: Span): Found[] {
  const written = sliceOf(text, value);
  const [prefix = '', label = UTF_8] = CHARSET_PREFIX.exec(written) ?? /^(utf-?8)['"]+/i.exec(written) ?? [];
  const charset = charsetIdFor(label);
  const within = { start: value.start + prefix.length, end: value.end };
  const escapes = sliceOf(text, within);
  const raw = find(text, within, NOT_IN_EXTENDED_VALUE);
  const plus = !escapes.includes('%20') && find(text, within, /(?<!\+)\+(?!\+)/);
  const decoded = decode(escapes, {}, { charset });
  const quotes = [value.start - 1, value.end].map((start) => ({ start, end: start + 1, text: '' }));
  return [
    aboutPrefix(name, value, prefix, charset),
    raw && {
      id: 'raw-in-extended-value',
      severity: 'error',
      span: bare(raw),
      title: 'A character that must be escaped',
      message: `${quote(raw.text)} may not be raw in ${quote(name)}, and a strict client ignores the value. «encodeURIComponent» is not enough here: it leaves «'», «(», «)» and «*».`,
      chapter,
      fix: {
        label: 'encode it',
        isSure: charset === UTF_8,
        edits: replacing(text, within, NOT_IN_EXTENDED_VALUE, encodeStrictly),
      },
    },
    isQuoted && {
      id: 'quoted-extended-value',
      severity: 'error',
      span: bare(quotes[0]),
      title: 'Quotes around an encoded value',
      message: `${quote(name)} takes no quotes, and a strict client ignores it with them.`,
      chapter,
      fix: { label: 'remove the quotes', isSure: !raw, edits: quotes },
    },
    plus && {
      id: 'plus-for-space',
      severity: 'warning',
      span: bare(plus),
      title: 'Here + stays a plus',
      message: `In ${quote(name)} a «+» is a plus, and it will be in the name. It is probably a space that a form encoder wrote, such as Java’s «URLEncoder». A space here is «%20».`,
      chapter,
      readings: [
        { label: 'A browser reads', text: decoded.output },
        { label: 'Probably meant', text: decode(escapes, { plusIsSpace: true }, { charset }).output },
      ],
      fix: { label: 'write the spaces as %20', edits: replacing(text, within, /\+/g, () => '%20') },
    },
    ...[
      ...decodingFaultFindings(escapes, decoded, {}, charset),
      ...(charset === UTF_8 ? characterFindings(escapes, 'escaped') : []),
    ].map((finding) => moved(finding, within.start)),
    !!charset &&
      charset !== UTF_8 && {
        id: 'legacy-extended-value',
        severity: 'note',
        span: within,
        title: 'Not in UTF-8',
        message: `This is written in ${quote(label)}. Only UTF-8 is read by every client.`,
        chapter,
        readings: [{ label: 'It reads', text: decoded.output }],
      },
  ];
}

/** `filename`, which has no encoding. `hasExtended` says that a `filename*` overrides it. */
function plainFindings(
  { layer }: RequestPart,
  { isQuoted, end }: Parameter,
  value: Span,
  hasExtended: boolean,
): Found[] {
  const name = layerOf(layer, value, isQuoted ? 'quoted' : 'verbatim').text;
  const cut = !isQuoted && find(layer.text, value, NOT_IN_TOKEN);
  const isEscaped = hasEscape(name) && decode(name).faultCount === 0;

  const meant = isEscaped ? decodeComponent(name) : name;
  return [
    cut && {
      id: 'unquoted-file-name',
      severity: 'error',
      span: bare(cut),
      title: 'The file name needs quotes',
      message: `Without quotes a name cannot hold ${cut.text === ' ' ? 'a space' : quote(cut.text)}. A client cuts the name there, or refuses the header.`,
      chapter,
      fix: {
        label: 'put it in quotes',
        isSure: !/["\\]/.test(name),
        edits: [value.start, value.end].map((start) => ({ start, end: start, text: '"' })),
      },
    },
    !hasExtended &&
      (isEscaped || !isAscii(name)) && {
        id: 'plain-file-name',
        severity: 'warning',
        span: value,
        title: isEscaped ? 'Escapes in the plain file name' : 'A raw file name outside ASCII',
        message: `«filename» has no encoding, so ${isEscaped ? 'some browsers decode these escapes, and other clients save them as part of the name' : 'each client guesses the charset, and some servers refuse to send it'}. The real name goes in «filename*».`,
        chapter,
        fix: {
          label: 'add «filename*»',
          edits: [{ start: end, end, text: `; filename*=UTF-8''${encodeStrictly(meant)}` }],
        },
      },
  ];
}

const extendedInUpload = (parameter: Parameter): Finding => ({
  id: 'extended-in-multipart',
  severity: 'warning',
  span: bare(parameter),
  title: 'filename* in an upload',
  message:
    'A multipart form may not use «filename*» (RFC 7578), and many servers ignore it. Write the name as raw UTF-8 in «filename».',
  chapter: 'recipes#multipart',
});

/** They refer to the header's value. */
export function fileNameFindings(part: RequestPart): Finding[] {
  const { layer, parameters = [] } = part;
  const isUpload = parameters[0]?.name.toLowerCase() === 'form-data';
  const hasExtended = parameters.some(({ name }) => name.toLowerCase() === 'filename*');
  return parameters
    .flatMap((parameter): Found[] => {
      const { name, value } = parameter;
      if (!value) return [];
      if (name.endsWith('*'))
        return isUpload ? [extendedInUpload(parameter)] : extendedFindings(layer.text, parameter, value);
      return name.toLowerCase() === 'filename'
        ? plainFindings(part, parameter, value, hasExtended || isUpload)
        : [];
    })
    .filter((finding) => !!finding);
}
