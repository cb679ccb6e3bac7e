import { lazy } from '../../base/lazy.ts';
import { remembering } from '../../base/remember.ts';
import { bare } from '../../base/span.ts';
import { find } from '../matching.ts';
import { dotSegments, doubledSlash, encodedSlash } from './path.ts';
import type { Rule, Subject } from './rule.ts';

const models = lazy(() => import('../../runtimes/servers/disagreement.ts'));

/** Every product passes such a path on as it is, so the models need not load. */
const PLAIN_PATH = /^(?:\/[\w~-]+)*\/?$/;
/** What several products reject or change. That is a finding, where a dot or an ordinary escape is only mentioned. */
const DISPUTED = /%(?:2[5EF]|5C|00)|[;|[\]{}^]|\/\/|\/\.\.?(?=\/|$)|%(?![\da-f]{2})/i;
const LONGEST_PATH = 2000;

/** Which recorded products reject or change a path, in sentences. Empty if none does. May throw `NotLoaded`. */
export const disagreementOn = remembering(20, (path) =>
  path.length > LONGEST_PATH || PLAIN_PATH.test(path) ? '' : models.need().describeDisagreement(path),
);

/** Findings that are already about such a path. The first that applies names the products. */
const ABOUT_THE_PATH = [encodedSlash, doubledSlash, dotSegments];

function disputedIn({ text, path, protocol }: Subject): ReturnType<typeof find> {
  const isWebPath =
    path.text.length <= LONGEST_PATH && path.text[0] === '/' && /^(?:https?|wss?|)$/.test(protocol);
  return isWebPath && DISPUTED.test(path.text) ? find(text, path, DISPUTED) : undefined;
}

/** The same rule, with the recorded products that reject or change the path at the end of its message. */
const namingServers =
  (rule: Rule): Rule =>
  (subject) => {
    const found = rule(subject);
    if (!found || Array.isArray(found) || !disputedIn(subject)) return found;
    if (ABOUT_THE_PATH.find((each) => each(subject)) !== rule) return found;
    return {
      ...found,
      message: `${found.message} ${disagreementOn(subject.path.text)}`.trim(),
    };
  };

export const dotSegmentsOnServers = namingServers(dotSegments);
export const doubledSlashOnServers = namingServers(doubledSlash);
export const encodedSlashOnServers = namingServers(encodedSlash);

export const serversDisagree: Rule = (subject) => {
  const match = disputedIn(subject);
  if (!match || ABOUT_THE_PATH.some((rule) => rule(subject))) return undefined;
  const message = disagreementOn(subject.path.text);
  return (
    !!message && {
      id: 'servers-disagree',
      severity: 'note',
      span: bare(match),
      title: 'Servers treat this path differently',
      message,
      chapter: 'servers#path',
    }
  );
};
