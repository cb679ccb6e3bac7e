import { bare, whole } from '../../base/span.ts';
import { utf8Bytes } from '../../codec/utf-8.ts';
import { unwrap } from '../enclosure.ts';
import type { Layer } from '../layer.ts';
import type { Located } from '../locate.ts';
import { partOfBody } from './bodies.ts';
import { messageOfCommand } from './curl.ts';
import { readFetchCall } from './fetch-call.ts';
import { partsOfHeader } from './headers.ts';
import { readHttp } from './http.ts';
import type { CountedBody, Message } from './message.ts';
import { MOST_PARAMETERS } from './parameters.ts';
import type { RequestPart } from './part.ts';

/** What a paste holds beside its URL, where it is a command, a `fetch` call, an HTTP message or a header. */
export interface Request extends Omit<Message, 'bodies'> {
  parts: RequestPart[];
  /** Headers that have no rules here. */
  otherHeaders: number;
  /** More text follows it. */
  hasRest: boolean;
  counted?: CountedBody;
}

/** Each part has limits of its own, so their number needs one too. */
const MOST_PARTS = 200;

function countedBodyOf({ source, headers, bodies: [body] }: Message): CountedBody | undefined {
  const digits = headers.find(({ name }) => name === 'content-length')?.value;
  const isWire = source !== 'command' && source !== 'fetch';
  return isWire && body && digits?.text === String(utf8Bytes(body.layer.text).length)
    ? { digits: bare(digits), body: bare(body.layer) }
    : undefined;
}

/** Throws `NotLoaded` for the first `fetch` call. */
export function readRequest(input: Layer, { parsedCommand }: Located): Request | undefined {
  const { span } = unwrap(input.text, whole(input.text));
  const message = parsedCommand
    ? messageOfCommand(input, parsedCommand, span.start)
    : (readFetchCall(input) ?? readHttp(input, span));
  if (!message) return undefined;
  const { bodies, ...rest } = message;
  const ofHeaders = message.headers.map(partsOfHeader);
  const parts = [
    ...bodies.filter(({ layer }) => layer.text).map((body) => partOfBody(body, message)),
    ...ofHeaders.flat(),
  ];
  // With nothing to check, it is read as any other text: a sentence too may begin with a word and a colon.
  const hasUrl = message.url || message.source === 'command' || message.source === 'request';
  if (!hasUrl && parts.length === 0) return undefined;
  if (parts.some(({ parameters }) => parameters?.length === MOST_PARAMETERS))
    rest.unread.push('the rest of a very long header');
  if (parts.length > MOST_PARTS) rest.unread.push(`all after the first ${MOST_PARTS} parts`);
  return {
    ...rest,
    parts: parts.slice(0, MOST_PARTS),
    otherHeaders: ofHeaders.filter(({ length }) => length === 0).length,
    hasRest: /[^\s;]/.test(input.text.slice(message.end, span.end)),
    counted: countedBodyOf(message),
  };
}
