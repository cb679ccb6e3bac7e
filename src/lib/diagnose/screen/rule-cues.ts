// Each rule's cheap way of saying that it has no error or warning for a web URL with a plain host.
import { decodeComponent } from '../../codec/profile.ts';
import { rawPairs } from '../../url/query.ts';
import * as authority from '../url/authority.ts';
import { decodingFaults, oddCharacters } from '../url/bytes.ts';
import * as characters from '../url/characters.ts';
import * as credentials from '../url/credentials.ts';
import { SWALLOWED, swallowedParameter } from '../url/entities.ts';
import { hashInValue, queryAfterAnchor, trackingInFragment } from '../url/fragment.ts';
import { unencodedUrl } from '../url/inner-url.ts';
import * as mangled from '../url/mangled.ts';
import * as paste from '../url/paste.ts';
import * as path from '../url/path.ts';
import { literalPlus, lostPlus, plusInPath, shapeWithPlus } from '../url/plus.ts';
import * as query from '../url/query.ts';
import { redirectLoop, redirectWrapper } from '../url/redirects.ts';
import * as risk from '../url/risk.ts';
import type { Rule } from '../url/rule.ts';
import * as schemes from '../url/schemes.ts';
import { encodedStructure } from '../url/separators.ts';
import * as servers from '../url/servers.ts';
import { hasOddCharacters } from '../text/characters.ts';
import { cue, decodedOnce, type Cue } from './cue.ts';

/** These read only the host and the port, so they run once for each site. */
export const HOST_RULES: readonly Rule[] = [
  authority.hostProblems,
  authority.missingSlashAfterHost,
  authority.invalidPort,
];

export const GIVE_ONLY_NOTES: readonly Rule[] = [
  authority.driverSyntax,
  authority.missingScheme,
  authority.scpAddress,
  path.doubledSlash,
  path.encodedSlash,
  plusInPath,
  query.keysReadDifferently,
  redirectWrapper,
  risk.expired,
  risk.personalData,
  risk.runsCode,
  risk.signed,
  servers.serversDisagree,
  schemes.bareLineFeed,
  schemes.plusInUserinfo,
];

/** They need another scheme, a user name, or a host that is not plain or has rules of its own. */
const ABOUT_OTHER_URLS: readonly Rule[] = [
  authority.bareIpv6,
  authority.damagedScheme,
  authority.misspeltScheme,
  authority.punctuationInHost,
  authority.scpColon,
  characters.dataUrl,
  credentials.rawInUserinfo,
  credentials.userPosingAsHost,
  path.windowsPath,
  schemes.hashAsData,
  schemes.plusForSpace,
  schemes.plusInObjectKey,
  schemes.slashInName,
  schemes.spaceInNumber,
];

export const SILENT_RULES: ReadonlySet<Rule> = new Set([
  ...HOST_RULES,
  ...GIVE_ONLY_NOTES,
  ...ABOUT_OTHER_URLS,
]);

/** A key with no `=`, or a quote or a brace that may close a value which an `&` cut. */
const REST_OF_A_VALUE = /&[^=&#]+(?:[&#]|$)|&.*(?:["'}]|%2[27]|%7d)/is;
/** `page%3Fid` in the path, `?a%3D`, and `=1%26b=`. */
const SEPARATOR_AS_DATA = /^[^?]*%(?:3f|23)|[?&][\w.-]+%3d|=[\w.-]*%26/i;
/** A value that begins like a link and goes on to a `?` or a `#`. */
const LINK_THAT_IS_CUT = /=(?:[a-z][a-z\d+.-]+(?::|%3a)|\/|%2f|www\.)[^&]*[?#]/i;
/** What lies beside a space that was the plus of a time, a phone number, an address or Base64. */
const SPACE_AMID_DATA = /[\d=]%20\d|=%20|%20.*(?:@|%40|%3d|=(?:[&#]|$))/is;

const PUNCTUATION_AT_END = /(?:[)\]>"'”’*.,;:!。、，）]|%(?:22|[35][de]|8[129c]))$/i;

/** The rule looks at what comes before the mark, which may be the end of the host. */
const mayEndInPunctuation = (text: string): boolean =>
  PUNCTUATION_AT_END.test(text) && !!paste.strayEnd(`host${text}`).match;

function mayHaveLiteralPlus(text: string): boolean {
  if (text.includes('#')) return true;
  const query = text.indexOf('?');
  if (query < 0 || !text.includes('+', query)) return false;
  return rawPairs(text.slice(query + 1)).some(
    ([key, raw]) => raw?.includes('+') && (/[%+]/.test(key) || shapeWithPlus(key, raw)),
  );
}

/** A rule that is in neither list has not said when it cannot apply, and so runs on every URL. */
export const RULE_CUES: ReadonlyMap<Rule, Cue> = new Map([
  [mangled.usedAsFormat, cue('!', mangled.GO_VERB)],
  [paste.pastedTwice, cue(':', paste.GLUED_SCHEME)],
  [credentials.unencodedUserinfo, cue('@')],
  [swallowedParameter, cue('%é', SWALLOWED)],
  [paste.ellipsis, cue('é', /…$/)],
  [paste.trailingPunctuation, cue('', mayEndInPunctuation)],
  [paste.unclosedBracket, cue('(', paste.LAST_OPENER)],
  [paste.fullWidthSeparator, cue('%é', paste.FULL_WIDTH_SEPARATOR)],
  [mangled.typeset, cue('%é', mangled.TYPESET_IN_ANY_SPELLING)],
  [mangled.swallowedEquals, cue('%é ', /%[01]|%ef%bf%bd|[\0-\x1f\ufffd]/i)],
  [path.backslash, cue('\\')],
  [decodingFaults, cue('%é', (text) => decodedOnce(text) === undefined)],
  [oddCharacters, cue('%é ', (text) => hasOddCharacters(decodedOnce(text) ?? decodeComponent(text)))],
  [redirectLoop, cue('=', /=[^&]*(?:=|%3d)/i)],
  [encodedStructure, cue('%', SEPARATOR_AS_DATA)],
  [paste.trailingBlank, cue('%', /%0[ad]|%20[/\\]?(?:[?#]|$)/i)],
  [literalPlus, cue('+', mayHaveLiteralPlus)],
  [lostPlus, cue('%', SPACE_AMID_DATA)],
  [unencodedUrl, cue('=', LINK_THAT_IS_CUT)],
  [query.secondQuestionMark, cue('?', (text) => text.includes('?', text.indexOf('?') + 1))],
  [query.missingQuestionMark, cue('&', /^[^?]*&[\w.-]+=/)],
  [query.semicolon, cue(';', /\?.*;/s)],
  [query.rawAmpersand, cue('&', (text) => text.includes('?') && REST_OF_A_VALUE.test(text))],
  [hashInValue, cue('#', /\?.*#|[CF]#|#.*\.\w{3,4}(?:\?|$)/s)],
  [trackingInFragment, cue('#', /#.*(?:utm_|clid=)/s)],
  [queryAfterAnchor, cue('#', /#.*\?/s)],
  [path.questionMarkInName, cue('?', /\?[^=&/]*\.\w+(?:#|$)/)],
  [path.encodedDots, cue('%', /\.%(?:2f|5c)|%(?:2f|5c)\./i)],
  [path.dotSegments, cue('', /[/\\]\.\.?(?:[?#]|$)/)],
  [path.encodedBackslash, cue('%', /%5c/i)],
  [characters.placeholder, cue('%{[', /(?:\{ ?|%7b)[a-z_]|(?:\[|%5b)object/i)],
  [characters.printedBytes, cue("%'", characters.PYTHON_BYTES)],
  [characters.forbiddenCharacters, cue(' "<>')],
]);
