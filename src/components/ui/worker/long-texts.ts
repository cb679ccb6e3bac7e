/** A text taken out of a result: where it goes back, and its place in one of the sources. */
export type TakenText = [
  owner: Record<string, unknown>,
  key: string,
  source: number,
  start: number,
  end: number,
];

const LONG = 50_000;
/** Enough of a text's beginning to find it by. */
const HEAD = 200;

function longTextsOf(result: object): { owner: TakenText[0]; key: string; text: string }[] {
  const found = [];
  const owners = new Set([result as TakenText[0]]);
  for (const owner of owners)
    for (const [key, value] of Object.entries(owner)) {
      if (typeof value === 'object' && value) owners.add(value as TakenText[0]);
      if (typeof value === 'string' && value.length > LONG) found.push({ owner, key, text: value });
    }
  return found;
}

/**
 * Empties the long strings of a result, and lists them as stretches of a few sources, of which the first is the
 * input. A message copies a string each time it occurs, and a result may hold one text, or part of it, a dozen times.
 */
export function takeLongTexts(result: unknown, input: string): { sources: string[]; taken: TakenText[] } {
  const sources = [input];
  const texts = input.length > LONG && result instanceof Object ? longTextsOf(result) : [];
  const taken = texts
    .sort((a, b) => b.text.length - a.text.length)
    .map(({ owner, key, text }): TakenText => {
      owner[key] = '';
      for (const [index, source] of sources.entries()) {
        const start = source.length < text.length ? -1 : source.indexOf(text.slice(0, HEAD));
        const end = start + text.length;
        if (start >= 0 && source.slice(start, end) === text) return [owner, key, index, start, end];
      }
      return [owner, key, sources.push(text) - 1, 0, text.length];
    });
  return { sources, taken };
}
