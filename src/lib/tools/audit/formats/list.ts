import { sliceOf } from '../../../base/span.ts';
import { urlsInText } from '../../../paste/url-in-text.ts';
import { openingOf } from '../../../url/shape.ts';
import { HAS_NO_URL, trimmedPlace, type Sink } from './format.ts';
import type { LineListener } from './lines.ts';
import { isLink, mayEndAtSpace } from './link-shape.ts';
import { targetInLogLine } from './log.ts';

const ANOTHER_URL = /\shttps?:\/\//;

/** A line is one URL, spaces and all, if it begins as one, up to a tab. In any other line, each URL with a scheme counts. */
export const listLines =
  (sink: Sink): LineListener =>
  (text, line, start) => {
    // A tab begins the next column.
    const columnEnd = text.includes('\t') ? text.indexOf('\t', text.search(/\S/)) : -1;
    const place = trimmedPlace(start, columnEnd < 0 ? text : text.slice(0, columnEnd));
    const url = place.raw;
    const isAlone = isLink(url) ? !url.includes(' ') || !ANOTHER_URL.test(url) : openingOf(url) === 'host';
    if (isAlone && !(columnEnd > 0 && ANOTHER_URL.test(text)))
      return sink.add({ url, line, place, isDoubtful: mayEndAtSpace(url) });
    const target = targetInLogLine(text);
    if (target) return sink.add({ url: target, line, isTarget: true });
    const spans = [...urlsInText(text)];
    for (const span of spans) {
      const raw = sliceOf(text, span);
      sink.add({ url: raw, line, place: { start: start + span.start, raw } });
    }
    if (spans.length === 0) sink.skip(line, HAS_NO_URL);
  };
