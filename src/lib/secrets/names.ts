import { decodeComponent } from '../codec/profile.ts';
import type { Secret } from './secret.ts';

/** `password`, `new_password2`, `passwordConfirm`, `pwd`; but not `compass` or `bypass`. */
const PASSWORD = /pass_?(?:word|wd|phrase|code)|(?:^|_)(?:pwd?(?:_|$)|(?:pass|pin)$)/;
const SIGNATURE = /(?:^|_)(?:sig|hmac)$|signature$/;
const TOKEN =
  /(?:token|credentials?|(?:api|access|secret|private|account|auth|app|subscription|license)_?key|sess(?:ion)?_?id|authorization|code_verifier|assertion|saml_?response|^jwt|^otp)$|secret(?:_|$)/;
/** Paging tokens and coins. */
const HARMLESS_TOKEN = /(?:page|next|continuation|sync|skip|delta|from|to|input|output)_?token$/;
/** `password_reset_url` and `secret_length` are about a secret, and hold none. */
const ABOUT_A_SECRET = /_(?:url|uri|length|policy|type|mode|method|field|expires|expiry|name|file)$/;
/** These hold a secret only when the value mixes letters and digits, as `code=US` does not. */
const VAGUE = /^(?:key|code|auth|sid|session|ticket|app_?id|oob_?code|rlkey)$/;
const LETTERS_AND_DIGITS_MIXED = /^(?=.*\d)(?=.*[a-z])\S{12}/i;
/** Each name above holds one of these, or an escaped letter. Most names hold none, and need no closer look. */
export const NAME_STEM =
  /pass|pw|pin|sig|hmac|token|credential|key|sess|auth|code|assertion|saml|jwt|otp|secret|sid|ticket|app|%[4-7][\da-f]/i;
/** The value of `show_password=true`. */
const SWITCH = /^(?:true|false|yes|no|on|off|null|\d)$/i;

/** `user[newPassword2]` as `user_new_password`. */
const inWords = (name: string): string =>
  /^[a-z]*$/.test(name)
    ? name
    : decodeComponent(name)
        .replace(/(?<=[a-z])(?=[A-Z])/g, '_')
        .toLowerCase()
        .replace(/[^a-z]+/g, '_')
        .replace(/^_|_$/g, '');

export type NameKind = 'password' | 'signature' | 'token' | 'vague';

/** What a parameter, header or JSON member with this name usually holds. */
export function kindOfName(name: string): NameKind | undefined {
  if (!NAME_STEM.test(name)) return undefined;
  const words = inWords(name);
  if (ABOUT_A_SECRET.test(words)) return undefined;
  if (PASSWORD.test(words)) return 'password';
  if (SIGNATURE.test(words)) return 'signature';
  if (TOKEN.test(words)) return HARMLESS_TOKEN.test(words) ? undefined : 'token';
  return VAGUE.test(words) ? 'vague' : undefined;
}

/** The kind of secret that this value is under a name of that kind, if it is one. */
export function kindOfValue(nameKind: NameKind, value: string): Secret['kind'] | undefined {
  if (!value || SWITCH.test(value)) return undefined;
  if (nameKind !== 'vague') return nameKind;
  return LETTERS_AND_DIGITS_MIXED.test(value.slice(0, 200)) ? 'token' : undefined;
}
