import { RESERVED } from './character-class.ts';
import { decodedText, type DecodeRules } from './decode.ts';
import { createEncoder, type EncodeRules } from './encode.ts';
import { EVERY_BYTE, STRICT, WHATWG_SETS, WHOLE_URL } from './encode-set.ts';

export type ProfileId = 'component' | 'strict' | 'form' | 'path' | 'url' | 'encodeuri' | 'all';

export interface Profile extends EncodeRules, DecodeRules {
  id: ProfileId;
  name: string;
  /** A `value` profile round-trips any text. A `url` profile leaves a URL's structure alone. */
  takes: 'value' | 'url';
}

export const COMPONENT: Profile = {
  id: 'component',
  name: 'Component',
  takes: 'value',
  set: WHATWG_SETS.component,
};

export const STRICT_PROFILE: Profile = {
  id: 'strict',
  name: 'Strict RFC 3986',
  takes: 'value',
  set: STRICT,
};

export const FORM: Profile = {
  id: 'form',
  name: 'Form',
  takes: 'value',
  set: WHATWG_SETS.form,
  plusIsSpace: true,
};

export const PATH: Profile = {
  id: 'path',
  name: 'Path',
  takes: 'value',
  set: STRICT.leaving('/'),
};

export const ENCODE_URI: Profile = {
  id: 'encodeuri',
  name: 'encodeURI',
  takes: 'url',
  set: WHOLE_URL,
  keeps: RESERVED.replace(/[[\]!'()*]/g, ''),
};

export const ALL_BYTES: Profile = {
  id: 'all',
  name: 'Every byte',
  takes: 'value',
  set: EVERY_BYTE,
};

function outputUnder(profile: Profile): (text: string) => string {
  const encoder = createEncoder(profile);
  return (text) => encoder(text).output;
}

export const encodeComponent = outputUnder(COMPONENT);
export const decodeComponent = (text: string): string => decodedText(text);

/** Strict output is read alike by every decoder, and cannot close a quote around the URL. */
export const encodeStrictly = outputUnder(STRICT_PROFILE);
