import { encode } from '../codec/encode.ts';
import { WHATWG_SETS, type EncodeSet } from '../codec/encode-set.ts';
import { parseHost, type ParsedHost } from '../host/parse-host.ts';
import { removeDotSegments } from './dot-segments.ts';
import { dropLineBreaks, hasOpaquePath, type Piece, type SplitUrl } from './split.ts';

export const DEFAULT_PORTS: ReadonlyMap<string, string> = new Map(
  Object.entries({ http: '80', https: '443', ws: '80', wss: '443', ftp: '21' }),
);

/** A URL's parts as the URL Standard's parser leaves them. It is a fraction of that parser's weight. */
export interface Resolved {
  scheme: string;
  user: string;
  password: string;
  host?: ParsedHost;
  /** Empty for the scheme's default. */
  port: string;
  path: string;
  query?: string;
  fragment?: string;
  /** The part that makes a browser reject the URL. */
  failure?: 'host' | 'port';
}

const escaped = (piece: Piece | undefined, set: EncodeSet): string | undefined =>
  piece && encode(dropLineBreaks(piece.text), { set }, { policy: 'browser' }).output;

function resolvePath(split: SplitUrl, keepsDots: boolean): string {
  if (hasOpaquePath(split)) return escaped(split.path, WHATWG_SETS.c0Control) ?? '';
  let path = escaped(split.path, WHATWG_SETS.path) ?? '';
  if (split.special) path = path.replaceAll('\\', '/');
  if (split.special && (split.host || split.scheme) && !path.startsWith('/')) path = `/${path}`;
  return path.startsWith('/') && !keepsDots ? removeDotSegments(path) : path;
}

/** A host without a scheme gets `https`. `keepsDots` is for a path that is sent as written. Throws `NotLoaded` for an IDN. */
export function resolve(split: SplitUrl, { keepsDots = false } = {}): Resolved {
  const { special, user, password, query, fragment } = split;
  const scheme = split.protocol || (split.host ? 'https' : '');
  const hostText = dropLineBreaks(split.host?.text ?? '');
  const portText = dropLineBreaks(split.port?.text ?? '');
  const port = portText && `${Number(portText)}`;

  const needsHost = split.host && (user || split.port || (special && scheme !== 'file'));
  let host = hostText || needsHost ? parseHost(hostText, special || !hostText) : undefined;
  if (scheme === 'file' && host?.kind === 'domain' && host.ascii === 'localhost') host = undefined;
  const badPort = /\D/.test(portText) || Number(portText) > 65535;

  return {
    scheme,
    user: escaped(user, WHATWG_SETS.userinfo) ?? '',
    password: escaped(password, WHATWG_SETS.userinfo) ?? '',
    host,
    port: badPort ? portText : port === DEFAULT_PORTS.get(scheme) ? '' : port,
    path: resolvePath(split, keepsDots),
    query: escaped(query, special ? WHATWG_SETS.specialQuery : WHATWG_SETS.query),
    fragment: escaped(fragment, WHATWG_SETS.fragment),
    failure: host?.kind === 'invalid' ? 'host' : badPort ? 'port' : undefined,
  };
}

/** Host and port as the Host header gives them; empty without a valid host. */
export function authorityOf({ host, port }: Resolved): string {
  return host && host.kind !== 'invalid' ? host.ascii + (port && `:${port}`) : '';
}
