import { lazy } from '../../base/lazy.ts';
import { remembering } from '../../base/remember.ts';
import { bare } from '../../base/span.ts';
import type { Rule } from './rule.ts';

const models = lazy(() => import('../../runtimes/servers/disagreement.ts'));

/** Every product passes such a path on as it is, so the models need not load. */
const PLAIN_PATH = /^(?:\/[\w~-]+)*\/?$/;
const LONGEST_PATH = 2000;

/** Which recorded products reject or change a path, in sentences. Empty if none does. May throw `NotLoaded`. */
export const disagreementOn = remembering(20, (path) =>
  path.length > LONGEST_PATH || PLAIN_PATH.test(path) ? '' : models.need().describeDisagreement(path),
);

/** What several products reject or change. That is a finding, where a dot or an ordinary escape is only mentioned. */
const DISPUTED = /%(?:2[5EF]|5C|00)|[;|[\]{}^]|\/\/|\/\.\.?(?=\/|$)|%(?![\da-f]{2})/i;

/** It is about the whole path, since a product may stumble on any of several things in it. */
export const serversDisagree: Rule = ({ path, protocol }) => {
  const isWebPath = path.text[0] === '/' && /^(?:https?|wss?|)$/.test(protocol);
  const message = isWebPath && DISPUTED.test(path.text) && disagreementOn(path.text);
  return (
    !!message && {
      id: 'servers-disagree',
      severity: 'note',
      span: bare(path),
      title: 'Servers treat this path differently',
      message,
      chapter: 'servers#path',
    }
  );
};
