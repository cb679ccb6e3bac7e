import { parseTemplate } from 'url-template';
import { countCodePoints } from '../../base/position.ts';
import { WHOLE_URL } from '../../codec/encode-set.ts';
import { encode } from '../../codec/encode.ts';
import { quote } from '../../diagnose/diagnosis.ts';
import type { Finding } from '../../diagnose/finding.ts';
import { dotsOf } from '../../url/dot-segments.ts';
import { looksLikeUrl } from '../../url/shape.ts';
import { splitUrl } from '../../url/split.ts';

export type Variable = string | string[] | Record<string, string>;

/** https://www.rfc-editor.org/rfc/rfc6570#section-2.2, and a hyphen inside a name, as OpenAPI's paths have. */
const NAME_PART = String.raw`(?:\w|(?<=\w)-(?=\w)|%[\da-fA-F]{2})+`;
const VARIABLE = String.raw`${NAME_PART}(?:\.${NAME_PART})*(?:\*|:[1-9]\d{0,3})?`;
const EXPRESSION = new RegExp(String.raw`\{([+#./;?&]?)(${VARIABLE}(?:,${VARIABLE})*)\}`, 'g');

const CHAPTER = 'servers#lists';
/** The library leaves some text raw after a stray `%` in `{+name}`. A second pass changes nothing else. */
const AFTER_EXPANDING = { set: WHOLE_URL.leaving('[]'), keepsEscapes: true };

interface Use {
  name: string;
  operator: string;
  hasPrefix: boolean;
}

const usesIn = (template: string): Use[] =>
  [...template.matchAll(EXPRESSION)].flatMap(([, operator, list]) =>
    list.split(',').map((each) => ({ name: each.split(/[*:]/)[0], operator, hasPrefix: each.includes(':') })),
  );

/** The variables that a base URL names, if it is an RFC 6570 template. */
export const variablesIn = (template: string): Set<string> =>
  new Set(usesIn(template).map(({ name }) => name));

function expandOne(expression: string, variables: ReadonlyMap<string, Variable>): string {
  // The RFC counts a prefix in characters, and the library in UTF-16 units.
  const inUnits = expression.replace(/([\w%][\w.%-]*):(\d+)/g, (_, name: string, length: string) => {
    const kept = [...String(variables.get(name) ?? '')].slice(0, Number(length)).join('');
    return `${name}:${kept.length || 1}`;
  });
  const context = Object.assign(
    Object.create(null) as Record<string, Variable>,
    Object.fromEntries(variables),
  );
  return encode(parseTemplate(inUnits).expand(context), AFTER_EXPANDING).output;
}

const refusal = (message: string): Finding => ({
  id: 'bad-template',
  severity: 'error',
  title: 'Cannot expand this template',
  message,
  chapter: CHAPTER,
});

function faultIn(template: string, variables: ReadonlyMap<string, Variable>): Finding | undefined {
  const stray = template.replace(EXPRESSION, (expression) => ' '.repeat(expression.length)).search(/[{}]/);
  if (stray >= 0) {
    return refusal(
      `The ${quote(template[stray])} at position ${countCodePoints(template.slice(0, stray)) + 1} of Base URL is not part of an expression such as «{id}» or «{?tag*}». A name may have letters, digits, «_», hyphens and dots.`,
    );
  }
  const broken = [...variables].find(
    ([, value]) =>
      !(typeof value === 'string' ? [value] : Object.entries(value).flat()).every((text) =>
        text.isWellFormed(),
      ),
  );
  if (broken) return refusal(`${quote(broken[0])} holds half a surrogate pair, which has no UTF-8.`);
  const cut = usesIn(template).find(
    ({ name, hasPrefix }) => hasPrefix && typeof (variables.get(name) ?? '') !== 'string',
  );
  return cut && refusal(`${quote(cut.name)} is a list or an object, and only text can be cut to a length.`);
}

const countDots = (url: string): number => splitUrl(url).path.text.split('/').filter(dotsOf).length;

/** A value may be a whole URL, or end the template with a query of its own. Anywhere else its `?` or `#` cuts. */
function cutsWhatFollows(template: string, name: string, value?: Variable): boolean {
  const text = typeof value === 'object' ? Object.entries(value).join() : (value ?? '');
  const isLast = template.endsWith(`${name}}`);
  return /[?#]/.test(text) && !(isLast && (looksLikeUrl(text) || /\?[^#]*=/.test(text)));
}

/** Expands an RFC 6570 template. The text around its expressions is copied as it is. */
export function expandTemplate(
  template: string,
  given: ReadonlyMap<string, Variable>,
): { url: string; findings: Finding[] } {
  // To the RFC, a list or object with no members is undefined.
  const variables = new Map(
    [...given].filter(([, value]) => typeof value === 'string' || Object.keys(value).length),
  );
  const fault = faultIn(template, variables);
  if (fault) return { url: '', findings: [fault] };
  const url = template.replace(EXPRESSION, (expression) => expandOne(expression, variables));
  if (countDots(url) > countDots(template.replace(EXPRESSION, 'x'))) {
    const message =
      'A variable makes a segment of «.» or «..», so the URL would lead somewhere that you did not name.';
    return { url: '', findings: [{ ...refusal(message), chapter: 'reserved-characters#dot-segments' }] };
  }
  const findings: Finding[] = [
    {
      id: 'template',
      severity: 'note',
      title: 'Base URL is a template',
      message:
        'Its expressions were expanded by RFC 6570, with the values from Input. Any other pair is added to the query.',
      chapter: CHAPTER,
    },
  ];
  // Leaving out a parameter of the query is what those operators are for.
  const missing = usesIn(template).find(
    ({ name, operator }) => !variables.has(name) && !/[?&]/.test(operator),
  );
  if (missing) {
    findings.push({
      id: 'template-variable',
      severity: 'warning',
      title: 'A variable has no value',
      message: `Input gives nothing for ${quote(missing.name)}, so it expands to nothing.`,
      chapter: CHAPTER,
    });
  }
  const cutting = usesIn(template).find(
    ({ name, operator }) => operator === '+' && cutsWhatFollows(template, name, variables.get(name)),
  );
  if (cutting) {
    findings.push({
      id: 'template-delimiter',
      severity: 'warning',
      title: 'A value ends its part of the URL',
      message: `«{+…}» leaves reserved characters raw, so the «?» or «#» in ${quote(cutting.name)} is a delimiter, and what follows is no longer part of the path. If it is data, write it as «%3F» or «%23» in Input, or take the «+» out of the template.`,
      chapter: CHAPTER,
    });
  }
  return { url, findings };
}
