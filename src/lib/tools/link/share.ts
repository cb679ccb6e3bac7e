import { lazy } from '../../base/lazy.ts';
import { excerpt } from '../../base/notation.ts';
import type { Direction } from '../../codec/request.ts';
import type { Diagnosis } from '../../diagnose/finding.ts';
import { formFromLink } from '../build/form.ts';
import { settingsFromLink } from '../convert/read-link.ts';
import { redactFields, type LinkFields, type RedactedFields, type ToolId } from './redact-fields.ts';

const inspector = lazy(() => import('../inspect/inspect.ts'));
const comparer = lazy(() => import('../compare/compare.ts'));
const hosts = lazy(() => import('../host/convert-hosts.ts'));
const builder = lazy(() => import('../build/assemble.ts'));
const reviewer = lazy(() => import('../convert/review.ts'));

/** These findings are about the paste or its secrets, which the link is known to change. */
const ABOUT_THE_PASTE = /^(?:more|secret)$/;

const titlesOf = ({ findings }: Diagnosis): string[] =>
  findings.filter(({ id }) => !ABOUT_THE_PASTE.test(id)).map(({ title }) => title);

const conversionOutcome =
  (direction: Direction) =>
  (fields: LinkFields): string[] => {
    const { settings } = settingsFromLink(direction, new Map(Object.entries(fields)));
    return titlesOf(
      reviewer.need().reviewConversion({ ...settings, direction, input: fields.input ?? '' }).diagnosis,
    );
  };

/** A tool's verdict and the titles of its findings. Trace has none here: its search takes too long to repeat. */
const OUTCOMES: Partial<Record<ToolId, (fields: LinkFields) => string[]>> = {
  encode: conversionOutcome('encode'),
  decode: conversionOutcome('decode'),
  build: (fields) =>
    titlesOf(builder.need().assemble(formFromLink(new Map(Object.entries(fields)))).diagnosis),
  host: ({ input = '' }) => titlesOf(hosts.need().reportHosts(input).diagnosis),
  inspect: ({ input = '', base = '' }) =>
    titlesOf(inspector.need().summaryFor({ input, base, showSecrets: true }).diagnosis),
  compare({ a = '', b = '' }) {
    const { verdict = '', differences } = comparer.need().comparePastes({ a, b, showSecrets: true });
    return [
      verdict,
      ...differences.filter(({ id }) => !id.endsWith('surroundings')).map(({ title }) => title),
    ];
  },
};

/** What the stand-ins do to the result. It is `cut` where findings lay in the rest of a request. The link's field `replaced` tells its recipient. */
export type Effect = 'same' | 'changed' | 'unchecked' | 'cut';

export interface Shared extends RedactedFields {
  /** Absent if the link holds what was typed. */
  effect?: Effect;
}

const LONGEST_OUTCOME = 200;

/** The fields for Copy link: without secrets, and saying whether that changes the result. May throw `NotLoaded`. */
export function share(tool: ToolId, typed: LinkFields): Shared {
  const redacted = redactFields(tool, typed);
  const isReplaced = redacted.replacements.length > 0;
  const isCut = tool === 'inspect' && redacted.dropsSurroundings;
  if (!isReplaced && !isCut) return redacted;
  const [before, after] = [typed, redacted.fields].map((fields) => OUTCOMES[tool]?.(fields).join('; '));
  if (!isReplaced && before === after) return redacted;
  const effect =
    before === undefined ? 'unchecked' : before === after ? 'same' : isReplaced ? 'changed' : 'cut';
  const was = before !== after && { was: excerpt(before || 'No findings', LONGEST_OUTCOME) };
  return { ...redacted, effect, fields: { ...redacted.fields, replaced: effect, ...was } };
}
