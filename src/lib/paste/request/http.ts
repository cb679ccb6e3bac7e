// A request or a response as it goes over the wire, or some of its headers.
import { whole, type Span } from '../../base/span.ts';
import { layerOf, type Layer } from '../layer.ts';
import type { Header, Message } from './message.ts';

/** `curl -v` puts `> ` or `< ` before each line, and `* ` before its remarks. HTTP/2 has names such as `:path`. */
const HEADER = /^[ \t]*(?:[<>] )?(:?[\w-]{1,60}):(?!\/\/)[ \t]*/;
const REQUEST_LINE = /^(?:> )?([A-Z]{3,10}) +(?:\/|https?:)/;
const STATUS_LINE = /^(?:< )?HTTP\/[\d.]+ \d{3}/;
/** What curl prints before a message: its remarks, or the `100 Continue` . */
const REMARKS = /^(?:\* .*\r?\n)+(?=[<>] )|^HTTP\/[\d.]+ 100.*(?:\r?\n)+(?=HTTP)/;
/** `TypeError: …`, whose `Location:` is a place in code. */
const COMPLAINT = /^\w*(?:error|exception):/i;
/** `curl -v` prints the response after its request, and the headers of both are read. */
const BEFORE_RESPONSE = /^(?:>\s*$|< HTTP\/|[{}] \[\d+ bytes data)/;
const BLANK = /^[<>]?\s*$/;
const MOST_HEADERS = 500;

/** The header that one line of a layer's text is. */
export function headerIn(layer: Layer, { start, end }: Span = whole(layer.text)): Header | undefined {
  const line = layer.text.slice(start, end).trimEnd();
  const [opening, name] = HEADER.exec(line.slice(0, 200)) ?? [];
  if (!opening) return undefined;
  return {
    name: name.toLowerCase(),
    value: layerOf(layer, { start: start + opening.length, end: start + line.length }, 'verbatim'),
  };
}

/** Reads the message within a stretch of the input, if its first line is a request's, a status or a header. */
export function readHttp(input: Layer, { start: first, end: last }: Span): Message | undefined {
  const { text } = input;
  const within = {
    start: first + (REMARKS.exec(text.slice(first, first + 10_000))?.[0].length ?? 0),
    end: last,
  };
  const lineFrom = (start: number): Span => {
    const end = text.indexOf('\n', start);
    return { start, end: end < 0 || end > within.end ? within.end : end };
  };
  const beginning = text.slice(within.start, within.start + 100);
  const method = REQUEST_LINE.exec(beginning)?.[1];
  const source = method ? 'request' : STATUS_LINE.test(beginning) ? 'response' : 'headers';
  if (source === 'headers' && (!HEADER.test(beginning) || COMPLAINT.test(beginning))) return undefined;

  const message: Message = { source, method, headers: [], bodies: [], unread: [], end: within.start };
  if (source !== 'headers') message.end = lineFrom(within.start).end;
  for (
    let start = message.end + +(source !== 'headers');
    start < within.end && message.headers.length < MOST_HEADERS;
  ) {
    const line = lineFrom(start);
    const header = headerIn(input, line);
    if (header) message.headers.push(header);
    else if (!text.startsWith('* ', start) && !BEFORE_RESPONSE.test(text.slice(start, line.end))) {
      const body = { start: line.end + 1, end: within.end };
      const opening = text.slice(body.start, body.start + 100);
      const isAnother = REQUEST_LINE.test(opening) || STATUS_LINE.test(opening) || opening.startsWith('* ');
      const mayHaveBody = source !== 'headers' || message.headers.some(({ name }) => name === 'content-type');
      if (!BLANK.test(text.slice(start, line.end)) || body.start >= body.end || isAnother || !mayHaveBody)
        break;
      // A repair would make the sizes of the chunks wrong.
      if (/^[\da-f]+\r?\n/i.test(opening) && message.headers.some(({ name }) => name === 'transfer-encoding'))
        message.unread.push('a chunked body');
      else message.bodies.push({ layer: layerOf(input, body, 'verbatim') });
      return { ...message, end: body.end };
    }
    message.end = line.end;
    start = line.end + 1;
  }
  return message;
}
