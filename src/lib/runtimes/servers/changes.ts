import { dotsOf, removeDotSegments } from '../../url/dot-segments.ts';
import { ESCAPE, splitTarget, toBinary } from './paths.ts';

/** The ways in which a product can change what a request means, each in words that follow its name. */
const CHANGES = {
  slash: 'turns «%2F» into a slash',
  percent: 'turns «%25» into «%», which starts a new escape',
  merged: 'merges slashes',
  dots: 'follows dot segments',
  parameters: 'removes the text from «;» to the end of the segment',
  semicolon: 'turns «;» in the query into «&»',
};

export type Change = keyof typeof CHANGES;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

const hasDots = (path: string): boolean => path.split('/').some(dotsOf);

/** What was done to one request target to get the other. Another spelling of the same bytes is no change. */
export function changesBetween(from: string, to: string): Change[] {
  const [[before, query = ''], [after, queryAfter = '']] = [splitTarget(from), splitTarget(to)];
  const lost = (pattern: RegExp, read: (path: string) => string = String): boolean =>
    count(read(after), pattern) < count(read(before), pattern);
  // Whatever a dot segment took away with it was not decoded or removed.
  const opened = before.replace(/%2f/gi, '/');
  const followsDots = hasDots(before)
    ? !hasDots(after)
    : hasDots(opened) && !hasDots(after.replace(/%2f/gi, '/'));
  const found: Record<Change, boolean> = {
    slash: /%2f/i.test(followsDots ? removeDotSegments(before) : before) && !/%2f/i.test(after),
    percent: !followsDots && lost(/%252f/gi) && count(after, /%2f/gi) > count(before, /%2f/gi),
    merged: lost(/\/(?=\/)/g, toBinary),
    dots: followsDots,
    parameters: !followsDots && lost(/;/g, toBinary),
    semicolon: count(queryAfter, /&/g) > count(query, /&/g),
  };
  return (Object.keys(found) as Change[]).filter((change) => found[change]);
}

/** True if an escape of the one path stands as its plain character in the other. */
export const decodesEscapes = (from: string, to: string): boolean =>
  count(splitTarget(to)[0], ESCAPE) < count(splitTarget(from)[0], ESCAPE);

const all = new Intl.ListFormat('en-GB');

export const describeChanges = (changes: readonly Change[]): string =>
  all.format(changes.map((change) => CHANGES[change]));
