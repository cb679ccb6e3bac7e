import { LIMITS } from '../../base/limits.ts';
import { covers, overlaps, type Span } from '../../base/span.ts';
import { spanInInput } from '../../paste/layer.ts';
import { countLayers } from '../../paste/layer-count.ts';
import type { Located } from '../../paste/locate.ts';
import type { Paste } from '../../paste/paste.ts';
import type { Opened } from '../../paste/tree.ts';
import { isUrlTree, type UrlTree } from '../../paste/url-tree.ts';
import type { Secret } from '../../secrets/secret.ts';
import type { Resolved } from '../../url/resolve.ts';
import { isSurelyUrl } from '../../url/shape.ts';
import { inInput, isAlarm } from '../diagnosis.ts';
import type { Finding } from '../finding.ts';
import { layerFindings } from '../layers.ts';
import {
  bareIpv6,
  damagedScheme,
  driverSyntax,
  hostProblems,
  invalidPort,
  missingScheme,
  missingSlashAfterHost,
  misspeltScheme,
  punctuationInHost,
  scpAddress,
  scpColon,
} from './authority.ts';
import { decodingFaults, oddCharacters } from './bytes.ts';
import { dataUrl, forbiddenCharacters, placeholder, printedBytes } from './characters.ts';
import { curlGlobs, keyTakenForVariable, sparingVariables, unquotedInShell } from './command.ts';
import { rawInUserinfo, unencodedUserinfo, userPosingAsHost } from './credentials.ts';
import { swallowedParameter } from './entities.ts';
import { hashInValue, queryAfterAnchor, trackingInFragment } from './fragment.ts';
import { unencodedUrl } from './inner-url.ts';
import { leftoverFindings } from './leftovers.ts';
import { swallowedEquals, typeset, usedAsFormat } from './mangled.ts';
import {
  cutAtSpace,
  ellipsis,
  fullWidthSeparator,
  moreFinding,
  pastedTwice,
  trailingBlank,
  trailingPunctuation,
  unclosedBracket,
  wrappingFinding,
} from './paste.ts';
import {
  dotSegments,
  doubledSlash,
  encodedSlash,
  backslash,
  encodedBackslash,
  encodedDots,
  questionMarkInName,
  windowsPath,
} from './path.ts';
import { literalPlus, lostPlus, plusInPath } from './plus.ts';
import {
  keysReadDifferently,
  missingQuestionMark,
  rawAmpersand,
  secondQuestionMark,
  semicolon,
} from './query.ts';
import { redirectLoop, redirectWrapper } from './redirects.ts';
import {
  expired,
  lengthFinding,
  limitFinding,
  personalData,
  runsCode,
  secretsFinding,
  signed,
} from './risk.ts';
import { subjectOf, type Rule, type Subject } from './rule.ts';
import {
  bareLineFeed,
  hashAsData,
  plusForSpace,
  plusInObjectKey,
  plusInUserinfo,
  slashInName,
  spaceInNumber,
  takenLiterally,
} from './schemes.ts';
import { encodedStructure } from './separators.ts';
import { serversDisagree } from './servers.ts';

/**
 * Damage that makes the parser cut in the wrong places. Whatever else the rules saw would be its echo,
 * so the first of these that applies is reported alone, unless it is only a warning about the scheme.
 */
export const ROOT_CAUSES: readonly Rule[] = [
  windowsPath,
  usedAsFormat,
  misspeltScheme,
  damagedScheme,
  pastedTwice,
  unencodedUserinfo,
  bareIpv6,
  scpColon,
];

/** In order of precedence: a finding is dropped where the fix of an earlier one already rewrites its span. */
export const RULES: readonly Rule[] = [
  swallowedParameter,
  ellipsis,
  trailingPunctuation,
  unclosedBracket,
  fullWidthSeparator,
  typeset,
  swallowedEquals,
  missingSlashAfterHost,
  userPosingAsHost,
  driverSyntax,
  hostProblems,
  punctuationInHost,
  invalidPort,
  scpAddress,
  rawInUserinfo,
  plusInUserinfo,
  backslash,
  dataUrl,
  decodingFaults,
  oddCharacters,
  redirectLoop,
  encodedStructure,
  trailingBlank,
  literalPlus,
  lostPlus,
  plusForSpace,
  plusInObjectKey,
  spaceInNumber,
  slashInName,
  hashAsData,
  bareLineFeed,
  unencodedUrl,
  secondQuestionMark,
  missingQuestionMark,
  semicolon,
  rawAmpersand,
  hashInValue,
  trackingInFragment,
  queryAfterAnchor,
  questionMarkInName,
  encodedDots,
  dotSegments,
  encodedBackslash,
  placeholder,
  printedBytes,
  forbiddenCharacters,
  missingScheme,
  doubledSlash,
  encodedSlash,
  serversDisagree,
  plusInPath,
  keysReadDifferently,
  personalData,
  signed,
  expired,
  runsCode,
  redirectWrapper,
];

/** A nested URL has been decoded once, so its raw characters prove nothing. These rules hold all the same. */
const NESTED_RULES: readonly Rule[] = [
  unencodedUserinfo,
  userPosingAsHost,
  (subject) =>
    [hostProblems(subject) || []].flat().filter(({ id }) => /^(?:lookalike|ipv4-spelling)/.test(id)),
  redirectLoop,
  literalPlus,
  secondQuestionMark,
];

/** A Proofpoint link holds its target raw, so the rules would take that for the wrapper's own path and query. */
const RAW_WRAPPER_RULES: readonly Rule[] = [hostProblems, redirectWrapper];

const LONGEST_ECHO = 500;

/** `claimed` are the stretches that some repair rewrites already. */
function run(rules: readonly Rule[], subject: Subject, claimed: Span[]): Finding[] {
  const found: Finding[] = [];
  const repairs = claimed.slice(0, LIMITS.listed);
  const isEcho = ({ span }: Finding): boolean =>
    !!span && repairs.some((edit) => covers(edit, span) && edit.end - edit.start < LONGEST_ECHO);
  for (const rule of rules) {
    const given = rule(subject);
    if (!given) continue;
    const findings = (Array.isArray(given) ? given : [given]).filter((finding) => !isEcho(finding));
    for (const { fix } of findings.filter(isAlarm))
      repairs.push(...(fix?.edits.slice(0, LIMITS.listed) ?? []));
    found.push(...findings);
  }
  return found;
}

/** Picks the rules to run on the outermost URL. */
export type RuleFilter = (rule: Rule) => boolean;

interface Findings {
  /** They refer to the input. */
  findings: Finding[];
  /** The parser cuts this URL in the wrong places, so its values are not what was meant. */
  isMisread: boolean;
}

/** Runs all the rules on a URL that is meant to be followed: the paste's own, or a wrapper's target. */
function findingsOfLink(tree: UrlTree, located?: Located, applies: RuleFilter = () => true): Findings {
  const subject = subjectOf(tree);
  const expected = located?.source === 'json' || located?.source === 'html' ? located.source : undefined;
  const leftovers = leftoverFindings(tree, expected);
  const causes = run(ROOT_CAUSES.filter(applies), subject, []);
  const fatal = causes.find(({ id, severity }) => severity === 'error' || id === 'unencoded-password');
  const isRawWrapper = tree.wrapped?.target.layer.spelling === 'proofpoint-v3';
  const rules = subject.rules.literalTo
    ? [takenLiterally]
    : isRawWrapper
      ? RAW_WRAPPER_RULES
      : located?.command?.globs
        ? [curlGlobs, ...RULES]
        : RULES;
  const own = fatal ? [fatal] : [...causes, ...run(rules.filter(applies), subject, leftovers.encoded)];
  return {
    findings: [...leftovers.findings, ...own.map((finding) => inInput(finding, tree.layer))],
    isMisread: !!fatal,
  };
}

function nestedFindings({ opened }: Opened, outer: Finding[]): Finding[] {
  if (opened.length === 1) return [];
  const found: Finding[] = [];
  const trees = opened.filter(isUrlTree);
  const targets = new Set(trees.map(({ wrapped }) => wrapped?.target.contents));
  for (const tree of trees.slice(1)) {
    if (found.length >= LIMITS.listed) break;
    const { raw, text } = tree.leftovers[0]?.parent ?? tree.layer;
    // Each level of a loop is a loop too, and an unencoded inner URL shares its faults with the outer one.
    const isNew = ({ id, span }: Finding): boolean =>
      !(id === 'redirect-loop' || raw === text) ||
      ![...outer, ...found].some(
        (other) =>
          other.id === id ||
          (isAlarm(other) && other.span?.start === span?.start && other.span?.end === span?.end),
      );
    const isTarget = targets.has(tree);
    const findings = isTarget
      ? findingsOfLink(tree).findings.filter(isAlarm)
      : [
          ...leftoverFindings(tree).findings,
          ...run(NESTED_RULES, subjectOf(tree), []).map((finding) => inInput(finding, tree.layer)),
        ];
    const place = isTarget ? 'the target' : `a nested ${tree.kind === 'url' ? 'URL' : 'query'}`;
    found.push(
      ...findings.filter(isNew).map((finding) => ({ ...finding, title: `${finding.title}, in ${place}` })),
    );
  }
  return found;
}

/** The fragments, in the input, whose `#` a repair makes data. Their values are not yet what they seem. */
function falseFragments({ opened }: Opened, findings: Finding[]): Span[] {
  const edits = findings
    .filter(({ id }) => /^(?:hash-|unencoded-url)/.test(id))
    .filter(isAlarm)
    .flatMap(({ fix }) => fix?.edits ?? []);
  return (edits.length ? opened : []).filter(isUrlTree).flatMap(({ layer, split: { fragment } }) => {
    const hash = fragment && spanInInput(layer, { start: fragment.start - 1, end: fragment.start });
    return hash && edits.some((edit) => overlaps(edit, hash)) ? spanInInput(layer, fragment) : [];
  });
}

/** In a text that may be just words, a space may be just a space. */
const unsureOfSpaces = (finding: Finding): Finding =>
  finding.id.startsWith('raw-') && finding.fix
    ? { ...finding, fix: { ...finding.fix, isSure: false } }
    : finding;

/** The findings of a URL or a form, and of all that was opened in it. */
export function treeFindings(
  all: Opened & { tree: UrlTree; located?: Located },
  applies?: RuleFilter,
): Finding[] {
  const { tree, located } = all;
  const { findings: own, isMisread } = findingsOfLink(tree, located, applies);
  const findings =
    isSurelyUrl(tree.layer.text) || located?.source !== 'alone' ? own : own.map(unsureOfSpaces);
  const inside = isMisread ? [] : [...layerFindings(countLayers(all)), ...nestedFindings(all, findings)];
  const misread = falseFragments(all, [...findings, ...inside]);
  const isInMisread = ({ span }: Finding): boolean =>
    !!span && misread.some((fragment) => covers(fragment, span));
  return [...findings, ...inside.filter((finding) => !isInMisread(finding))];
}

/**
 * Everything that is wrong or worth knowing about a pasted URL. Without `resolved`, its length is not judged.
 * Throws `NotLoaded` while data loads.
 */
export function urlFindings(
  paste: Paste,
  resolved: Resolved | undefined,
  secrets: readonly Secret[],
  applies?: RuleFilter,
): Finding[] {
  const { input, located, tree } = paste;
  if (located.source === 'none') return [];
  return [
    wrappingFinding(input.text, located),
    unquotedInShell(located),
    keyTakenForVariable(located),
    cutAtSpace(input.text, located),
    ...sparingVariables(treeFindings(paste, applies), located),
    secretsFinding(secrets),
    resolved && lengthFinding(resolved, tree.split.special),
    limitFinding(paste),
    moreFinding(input.text, located),
  ].filter((finding) => !!finding);
}
