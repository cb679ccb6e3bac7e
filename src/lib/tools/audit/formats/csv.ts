import Papa from 'papaparse';
import { matchesIn } from '../../../base/matches.ts';
import { sliceOf, spanOf, type Span } from '../../../base/span.ts';
import { matching, readWith, type Speller } from '../../../paste/spellings/speller.ts';
import { HAS_NO_URL, trimmedPlace, type Reader, type Sink } from './format.ts';
import { lineReader } from './lines.ts';
import { isLink, mayEndAtSpace } from './link-shape.ts';

const QUOTED_CELL: Speller = {
  escapes: matching(/""/g, () => '"'),
  write: (text) => text.replaceAll('"', '""'),
};

/** A quote that is still open after this many lines was never meant to span them. */
const MOST_LINES_IN_A_ROW = 100;

/** The heading of a column of links. */
const LINK_HEADING =
  /ur[li]|link|href|path|page|loc|src|source|target|destination|address|redirect|image|img|photo|thumb|^(?:from|to|old|new)$/i;

/** What parts the links of a cell that lists several. */
const BEFORE_NEXT_LINK = /(?:[,;|]?(?<!\s)\s+|\||(?<=\.\w{3,4}),)(?=https?:\/\/)/g;

/** Where each link of a cell lies in it. */
function linksIn(cell: string): Span[] {
  const gaps = matchesIn(cell, BEFORE_NEXT_LINK).map(spanOf);
  return [...gaps, { start: cell.length }]
    .map(({ start }, index) => ({ start: gaps[index - 1]?.end ?? 0, end: start }))
    .filter(({ start, end }) => start < end);
}

interface Line {
  text: string;
  line: number;
  start: number;
}

/** Parses one row at a time, so that a quote which is never closed costs only its own line. */
export function csvReader(sink: Sink, newline: string, delimiter: string): Reader {
  // The lines of a row are joined with LF, which must not end it.
  const parser = new Papa.Parser({ delimiter, newline: '\r\n' });
  const enclose = (raw: string): string =>
    raw.includes(delimiter) || raw.includes('"') ? `"${QUOTED_CELL.write(raw, '')}"` : raw;
  const waiting: Line[] = [];

  let linkColumns: boolean[] | undefined;

  const readCells = (cells: string[], lines: Line[], row: string, hasQuoting = true): void => {
    let [at, count] = [0, 0];
    let [index, lineStart] = [0, 0];
    for (const [column, cell] of cells.entries()) {
      const isQuoted = hasQuoting && row[at] === '"';
      const url = cell.trim();
      const isInLinkColumn = linkColumns?.[column];
      // A title or a file name may begin like a link.
      const mayBeWords = isInLinkColumn === false && url.includes(' ');
      const raw = isQuoted ? QUOTED_CELL.write(cell, '') : cell;
      if (mayBeWords && url[0] === '/')
        sink.skip(lines[0].line, 'a path with a space, outside a column of links');
      else if (isLink(url)) {
        while (at > lineStart + lines[index].text.length) lineStart += lines[index++].text.length + 1;
        const { line, start } = lines[index];
        const isDoubtful = mayBeWords || (!isInLinkColumn && url[0] === '/' && mayEndAtSpace(url));
        const links = linksIn(raw);
        for (const span of links) {
          const offset = start + at - lineStart + span.start;
          const place = isQuoted
            ? trimmedPlace(offset + 1, sliceOf(raw, span), QUOTED_CELL)
            : {
                ...trimmedPlace(offset, sliceOf(raw, span)),
                enclose: links.length === 1 ? enclose : undefined,
              };
          const own = isQuoted ? readWith(QUOTED_CELL, place.raw) : place.raw;
          const isAmidWords = links.length > 1 && own.includes(' ');
          sink.add({
            url: own,
            line,
            isDoubtful: isDoubtful || isAmidWords,
            place: cell.includes('\n') ? undefined : place,
          });
        }
        count++;
      }
      at = row.indexOf(delimiter, at + raw.length + 2 * +isQuoted) + 1;
    }
    if (count === 0 && cells.length > 1 && cells.some((cell) => LINK_HEADING.test(cell)))
      linkColumns ??= cells.map((cell) => LINK_HEADING.test(cell));
    if (count === 0 && cells.some((cell) => cell.trim())) sink.skip(lines[0].line, HAS_NO_URL);
  };

  /** Reads each row that the waiting lines complete. */
  const readRows = (isAtEnd: boolean, firstLength = 1): void => {
    for (let length = firstLength; waiting.length > 0;) {
      const lines = waiting.slice(0, length);
      const row = lines.map(({ text }) => text).join('\n');
      const { data, errors }: Papa.ParseResult<string[]> = parser.parse(row, 0, false);
      const isOpen = errors.length === 1 && errors[0].code === 'MissingQuotes';
      if (isOpen && length < MOST_LINES_IN_A_ROW) {
        if (length++ < waiting.length) continue;
        if (!isAtEnd) return;
      }
      // Plain TSV has no quoting.
      if (errors.length > 0 && delimiter === '\t')
        readCells(lines[0].text.split('\t'), lines, lines[0].text, false);
      else if (errors.length > 0) sink.skip(lines[0].line, 'a quote that is not closed');
      else readCells(data[0] ?? [], lines, row);
      waiting.splice(0, errors.length > 0 ? 1 : length);
      length = 1;
    }
  };

  const lines = lineReader(
    sink,
    newline,
    (text, line, start) => readRows(false, waiting.push({ text, line, start })),
    true,
  );
  return {
    write: lines.write,
    end() {
      lines.end();
      readRows(true);
    },
  };
}
