import { smallestEdit } from '../base/smallest-edit.ts';
import {
  applyEdits,
  bare,
  countBefore,
  joinSpans,
  shifted,
  sliceOf,
  whole,
  type Edit,
  type Span,
} from '../base/span.ts';
import { readWith, type Speller } from './spellings/speller.ts';
import { spellerOf, type Spelling } from './spellings/spellers.ts';

/** A stretch of its parent's text, decoded once. The layer without a parent is the input. Plain data. */
export interface Layer extends Span {
  parent?: Layer;
  spelling: Spelling;
  raw: string;
  text: string;
}

export function inputLayer(text: string): Layer {
  return { start: 0, end: text.length, spelling: 'verbatim', raw: text, text };
}

export function layerOf(parent: Layer, { start, end }: Span, spelling: Spelling): Layer {
  const raw = parent.text.slice(start, end);
  return { parent, start, end, spelling, raw, text: readWith(spellerOf(spelling), raw) };
}

/** All of a layer's text, decoded once more. */
export const layerUnder = (parent: Layer, spelling: Spelling): Layer =>
  layerOf(parent, whole(parent.text), spelling);

/** Where each escape begins and ends, in the raw form and in the text. */
type EscapeTable = Record<'raw' | 'text', { starts: number[]; ends: number[] }>;

const tables = new WeakMap<Layer, EscapeTable>();

function tableOf(layer: Layer, speller = spellerOf(layer.spelling)): EscapeTable {
  const known = tables.get(layer);
  if (known) return known;
  const table: EscapeTable = { raw: { starts: [], ends: [] }, text: { starts: [], ends: [] } };
  let lost = 0;
  speller.escapes(layer.raw, (start, end, text) => {
    table.raw.starts.push(start);
    table.raw.ends.push(end);
    table.text.starts.push(start - lost);
    lost += end - start - text.length;
    table.text.ends.push(end - lost);
  });
  tables.set(layer, table);
  return table;
}

/** Carries a span from one side of a layer to the other. One that reaches into an escape takes all of it. */
function carry(layer: Layer, span: Span, from: keyof EscapeTable, to: keyof EscapeTable): Span {
  if (layer.raw === layer.text) return span;
  const table = tableOf(layer);
  const here = table[from];
  const there = table[to];
  const afterEscape = (index: number, offset: number): number =>
    index < 0 ? offset : there.ends[index] + offset - here.ends[index];
  const first = countBefore(here.starts.length, (index) => here.starts[index] > span.start) - 1;
  const last = countBefore(here.starts.length, (index) => here.starts[index] >= span.end) - 1;
  const start = span.start < here.ends[first] ? there.starts[first] : afterEscape(first, span.start);
  const end = span.end < here.ends[last] ? there.ends[last] : afterEscape(last, span.end);
  // An empty span stays beside its text, and so inside the quotes around that.
  if (span.start === span.end) return span.start ? { start: end, end } : { start, end: start };
  return { start, end };
}

/** Where a stretch of a layer's text is written in its parent's. */
export function spanInParent(layer: Layer, span: Span): Span {
  const { start, end } = carry(layer, span, 'text', 'raw');
  return { start: start + layer.start, end: end + layer.start };
}

/** What a stretch of the parent's text reads as in a layer. It must overlap the layer. */
export function spanInChild(layer: Layer, { start, end }: Span): Span {
  const within = { start: Math.max(start - layer.start, 0), end: Math.min(end, layer.end) - layer.start };
  return carry(layer, within, 'raw', 'text');
}

/** Where a stretch of a layer's text is written in the input. */
export function spanInInput(layer: Layer, span: Span = whole(layer.text)): Span {
  return layer.parent ? spanInInput(layer.parent, spanInParent(layer, span)) : span;
}

function rawEdits(layer: Layer, edits: Edit[], speller = spellerOf(layer.spelling)): Edit[] {
  const { raw, text } = layer;
  if (speller === spellerOf('verbatim') || edits.length === 0) return edits;
  if (speller.rewrite) return [smallestEdit(raw, speller.rewrite(raw, text, edits))];
  const wanted = applyEdits(text, edits);
  const narrow = edits.map((edit) => {
    const span = carry(layer, edit, 'text', 'raw');
    const before = raw.slice(0, span.start);
    const resumption = speller.resume?.(before, raw.slice(0, span.end)) ?? '';
    return { ...bare(span), text: speller.write(edit.text, before) + resumption };
  });
  // A stray % that stays could join the new text and become an escape.
  const isExact = readWith(speller, applyEdits(raw, narrow)) === wanted;
  return isExact ? narrow : [{ ...whole(raw), text: speller.write(wanted, '') }];
}

/** Turns edits of what `raw` spells into edits of `raw`, for a file format's spelling, which no paste has. */
export function editsInRaw(speller: Speller, raw: string, edits: Edit[]): Edit[] {
  const layer = { ...inputLayer(raw), text: readWith(speller, raw) };
  tableOf(layer, speller);
  return rawEdits(layer, edits, speller);
}

/** Turns edits of a layer's text into edits of its parent's. It reads the whole layer, so batch them. */
export function editsInParent(layer: Layer, edits: Edit[]): Edit[] {
  return rawEdits(layer, edits).map((edit) => shifted(edit, layer.start));
}

/** Turns edits of a layer's text into edits of the input, encoded once for each layer on the way out. */
export function editsInInput(layer: Layer, edits: Edit[]): Edit[] {
  return layer.parent ? editsInInput(layer.parent, editsInParent(layer, edits)) : edits;
}

/** Where a layer's escapes are in its parent's text. */
export function escapesOf(layer: Layer): Span[] {
  const { starts, ends } = tableOf(layer).raw;
  return starts.map((start, index) => shifted({ start, end: ends[index] }, layer.start));
}

/**
 * The edits that take some layers off, each under the one before, in the text around the first.
 * `write` gets what an escape stands for, and where that lies in the last layer's text.
 */
export function peelingEdits(
  layers: readonly Layer[],
  write: (text: string, offset: number) => string,
): Edit[] {
  const escapes = layers.reduceRight(
    (inner: Span[], layer) =>
      joinSpans([...escapesOf(layer), ...inner.map((span) => spanInParent(layer, span))]),
    [],
  );
  const { text } = layers[layers.length - 1];
  return escapes.map((escape) => {
    const read = layers.reduce((span, layer) => spanInChild(layer, span), escape);
    return { ...escape, text: write(sliceOf(text, read), read.start) };
  });
}
