import { TextBuilder } from '../../base/text-builder.ts';
import { decode, decodedText } from '../../codec/decode.ts';
import { createEncoder } from '../../codec/encode.ts';
import { FaultLog, type Conversion } from '../../codec/fault.ts';
import { charsetOfLine, type ConvertRequest } from '../../codec/request.ts';
import { UTF_8 } from '../../codec/utf-8.ts';
import { PROFILES } from '../../url/profiles.ts';

export interface Line {
  start: number;
  text: string;
  /** What the line's end becomes in the output; empty if the line has none. */
  ending: string;
}

/** True where the input is converted a line at a time. A host can only open the text, unless `perLine` is set. */
export function convertsByLine({ direction, perLine, newline, charset, mixed }: ConvertRequest): boolean {
  // Raw line ends pass through the UTF-8 decoder untouched, so it can take all the lines at once.
  return direction === 'encode' ? perLine || newline === 'crlf' : (perLine || mixed) && charset !== UTF_8;
}

export function* linesOf(request: ConvertRequest): Generator<Line> {
  const { input, direction, newline, perLine } = request;
  const crlf = perLine || direction === 'decode' ? '\r\n' : '%0D%0A';
  for (let start = 0; start < input.length;) {
    const lineFeed = input.indexOf('\n', start);
    if (lineFeed < 0) return yield { start, text: input.slice(start), ending: '' };
    const hasReturn = lineFeed > start && input[lineFeed - 1] === '\r';
    const ending = hasReturn || (direction === 'encode' && newline === 'crlf') ? crlf : '\n';
    yield { start, text: input.slice(start, hasReturn ? lineFeed - 1 : lineFeed), ending };
    start = lineFeed + 1;
  }
}

/** `onProgress` hears the share of the input that is done. */
export function convert(request: ConvertRequest, onProgress?: (share: number) => void): Conversion {
  const { direction, input, charset, perLine } = request;
  const profile = PROFILES[request.profile];
  const converter = (respell = profile.respell): ((text: string) => Conversion) =>
    direction === 'encode'
      ? createEncoder({ ...profile, respell }, { charset })
      : (text) => decode(text, profile, { charset: charsetOfLine(request, text) });

  const convertValue = converter();
  if (!convertsByLine(request)) return convertValue(input);

  const convertLaterLine = perLine ? convertValue : converter(() => []);
  const log = new FaultLog();
  const output = new TextBuilder();
  for (const { start, text, ending } of linesOf(request)) {
    const line = (start === 0 ? convertValue : convertLaterLine)(text);
    log.include(line, start);
    output.add(line.output + ending);
    onProgress?.(start / input.length);
  }
  return log.with(output.toString());
}

/** The output alone, for a page that shows it before the faults are counted. */
export function outputOf(
  request: ConvertRequest,
  onProgress?: (share: number) => void,
): Pick<Conversion, 'output'> {
  const { keeps, plusIsSpace } = PROFILES[request.profile];
  const isPlainDecoding = request.direction === 'decode' && request.charset === UTF_8 && !keeps;
  return isPlainDecoding ? { output: decodedText(request.input, plusIsSpace) } : convert(request, onProgress);
}
