import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { whenLoaded } from '../../../src/lib/base/lazy.ts';
import { applyEdits } from '../../../src/lib/base/span.ts';
import { fixAll } from '../../../src/lib/tools/inspect/fix-all.ts';
import { inspect } from '../../../src/lib/tools/inspect/inspect.ts';
import { BROKEN } from './broken-urls.ts';
import { alarmsOf, findingOf, findingsOf, fixed, inspected } from './run.ts';

test.each(BROKEN)('%s: %j', async (id, input, repaired) => {
  const alarms = await alarmsOf(input);
  expect(alarms.map((finding) => finding.id)).toEqual([id]);
  expect(alarms[0].fix && (await fixed(input, id))).toBe(repaired);
  if (repaired) expect(await alarmsOf(repaired)).toEqual([]);
});

describe('notes', () => {
  test.each([
    ['plus-in-path', 'https://example.com/my+file.pdf'],
    ['nesting', 'https://example.com/?u=%2Fa%2520b'],
    ['not-nfc', 'https://example.com/Mu%CC%88sli'],
    ['secret', 'https://example.com/?api_key=abc'],
    ['long', `https://example.com/?q=${'a'.repeat(2000)}`],
    ['raw-in-data', 'data:text/html,<b>a b</b>'],
    ['raw-tolerated', 'https://example.com/?a=b|c'],
    ['tracking-in-fragment', 'https://example.com/#/p?utm_source=x'],
    ['invisible', 'https://example.com/readme#%EF%B8%8F-setup'],
    ['invisible', 'https://example.com/post/%EF%B8%8F-my-title'],
    ['escapes-left', 'https://example.com/?q=what+is+%2520'],
    ['raw-non-ascii', 'https://example.com/café'],
    ['taken-literally', 's3://bucket/50% off #1.txt'],
    ['bare-line-feed', 'mailto:?body=a%0Ab'],
    ['plus-in-object-key', 'https://b.s3.amazonaws.com/my+notes.pdf'],
    ['no-scheme', "No adapter for 'localhost:8080/a'"],
    ['script-url', 'javascript:alert(1)'],
    ['unencoded-url', 'https://example.com/share?u=https://a.example/?b=1'],
  ])('%s', async (id, input) => {
    expect((await findingsOf(input)).map((finding) => [finding.id, finding.severity])).toEqual([
      [id, 'note'],
    ]);
  });

  test.each([
    ['encoded-slash', 'https://example.com/a%2Fb'],
    ['dot-segment', 'https://example.com/a/../b'],
    ['doubled-slash', 'https://example.com/api//users'],
  ])('%s, with the products that differ on it', async (id, input) => {
    expect((await findingsOf(input)).map((finding) => [finding.id, finding.severity])).toEqual([
      ['servers-disagree', 'note'],
      [id, 'note'],
    ]);
  });
});

test('a lookalike host is a warning, also inside a parameter', async () => {
  for (const input of [
    'https://аpple.com/',
    `https://example.com/?u=${encodeURIComponent('https://аpple.com/')}`,
  ])
    expect(await alarmsOf(input)).toMatchObject([
      { id: expect.stringMatching(/^lookalike/), severity: 'warning' },
    ]);
});

test('a legacy charset is one finding, with guesses', async () => {
  const alarms = await alarmsOf('https://example.com/?q=%93%8C%8B%9E%82%CC%93%56%8B%43');
  expect(alarms).toHaveLength(1);
  expect(alarms[0].readings[0].text).toBe('東京の天気');
  expect(await alarmsOf('https://example.com/?q=%C5%EC%B5%FE%A4%CE%C5%B7%B5%A4')).toMatchObject([
    { severity: 'warning', title: 'Not UTF-8, probably EUC-JP' },
  ]);
});

test('a finding in a nested URL marks its place in the input', async () => {
  const input = 'see https://example.com/?n=%2F%C3%A9%3Ftel%3D%2B15555550123%26a%3D1 now';
  const { span } = await findingOf(input, 'literal-plus');
  expect(input.slice(span.start, span.end)).toBe('%2B15555550123');
});

test.each([
  ['https://www.google.com/url?sa=t&url=https%3A%2F%2Fexample.org%2Fa&usg=x', 'https://example.org/a'],
  ['https://l.example.com/l.php?u=https%3A%2F%2Fexample.org%2F&h=x', 'https://example.org/'],
  [
    `https://www.bing.com/ck/a?p=1&u=a1${btoa('https://example.org/a?b=1').replaceAll('=', '')}`,
    'https://example.org/a?b=1',
  ],
  [
    'https://filter.example.com/v2/url?u=https-3A__example.org_a-2Db-3Fc-3D1&d=x',
    'https://example.org/a-b?c=1',
  ],
  [
    'https://filter.example.com/v3/__https://example.org/a?q=b*c*top__;KyM!!x$',
    'https://example.org/a?q=b+c#top',
  ],
  // A run counts bytes.
  ['https://urldefense.com/v3/__https://example.org/caf**Bx__;w6kj!!Org!Id$', 'https://example.org/café#x'],
  [
    'https://secure-web.cisco.com/1AbC-d_Efg/https%3A%2F%2Fexample.org%2Fa%3Fb%3D1',
    'https://example.org/a?b=1',
  ],
  [
    'https://cas5-0-urlprotect.trendmicro.com:443/wis/clicktime/v1/query?url=https%3a%2f%2fexample.org%2fa%2db&umid=1',
    'https://example.org/a-b',
  ],
  ['https://r.search.example/_ylt=A/RV=2/RU=https%3a%2f%2fexample.org%2f/RK=2/RS=x', 'https://example.org/'],
])('the target of %s', async (input, target) => {
  expect(await fixed(input, 'redirect-wrapper')).toBe(target);
});

test('charset guesses leave the sound values around a fault alone', async () => {
  const [{ readings }] = await alarmsOf('https://example.com/th%C3%A9?a=caf%e9&b=na%C3%AFve');
  expect(readings[0].text).toBe('café');
});

const repairsOf = async (input, id) =>
  (await findingOf(input, id)).repairs.map(({ edits }) => applyEdits(input, edits));

test('the reader chooses where an inner URL ends, and OAuth’s parameters are outside by default', async () => {
  const input =
    'https://a.example/auth?redirect_uri=https://app.example/cb?t=1&u=2&access_type=offline&state=x';
  const inner = (await repairsOf(input, 'unencoded-url')).map(
    (url) => new URL(url).searchParams.get('redirect_uri').split('?')[1],
  );
  expect(inner).toEqual([
    't=1&u=2',
    't=1',
    't=1&u=2&access_type=offline',
    't=1&u=2&access_type=offline&state=x',
  ]);
});

test('a harmless inner URL gets a note with its encoded form', async () => {
  const input = 'https://a.example/auth?redirect_uri=https://app.example/cb&scope=openid';
  expect(await alarmsOf(input)).toEqual([]);
  expect(await fixed(input, 'unencoded-url')).toBe(
    'https://a.example/auth?redirect_uri=https%3A%2F%2Fapp.example%2Fcb&scope=openid',
  );
});

test('a second line with a host is a second URL, and can be joined', async () => {
  const input = 'https://a.example/a\nb.example/c';
  const { source, verdict } = await inspected(input);
  expect([source.url, verdict.text]).toEqual([
    'https://a.example/a',
    expect.stringMatching(/follows the first URL was not checked/),
  ]);
  expect(await fixed(input, 'more')).toBe('https://a.example/ab.example/c');
});

test('a break between two pairs may have been an &', async () => {
  expect(await repairsOf('https://a.example/?a=1\nb=2', 'line-wrap')).toEqual([
    'https://a.example/?a=1b=2',
    'https://a.example/?a=1&b=2',
  ]);
});

test('escapes that are right where they stand are no finding', async () => {
  for (const input of [
    '<a href="https://a.example/?a=1&amp;b=2">',
    '{"u": "https:\\/\\/a.example\\/?a=1\\u0026b=2"}',
    'curl ^"https://a.example/?a=1^&b=2^"',
  ]) {
    expect([(await inspected(input)).source.url, await alarmsOf(input)]).toEqual([
      'https://a.example/?a=1&b=2',
      [],
    ]);
  }
});

test('a quoted command sends what the words meant, in a real shell', async () => {
  for (const [word, sent] of [
    ['https://a.example/?a=$X&b=2', 'https://a.example/?a=one&b=2'],
    ["https://a.example/?a=$X'y'&b=\\$X&c='!'", 'https://a.example/?a=oney&b=$X&c=!'],
    ["https://a.example/?q=it\\'s&b=2", "https://a.example/?q=it's&b=2"],
  ]) {
    const command = (await fixed(`curl ${word}`, 'unquoted-in-shell')).replace('curl', 'printf %s');
    expect(execFileSync('sh', ['-c', command], { env: { X: 'one' }, encoding: 'utf8' })).toBe(sent);
  }
});

describe('the verdict', () => {
  test.each([
    ['https://a.example/', 'ok', 'No encoding problem found.'],
    ['https://a.example/é', 'note', 'No encoding problem found, but see the note below.'],
    ['https://a.example/a%2Fb', 'note', 'No encoding problem found, but see the 2 notes below.'],
    ['https://a.example/a b?to=+15555550123', 'error', 'Broken: A raw space, and 1 more problem.'],
    [
      `https://a.example/?q=${'['.repeat(60)}1${']'.repeat(60)}`,
      'note',
      expect.stringContaining('past a limit'),
    ],
  ])('%s', async (input, is, text) => expect((await inspected(input)).verdict).toEqual({ is, text }));
});

test('Fix all applies the sure repairs through every layer, and leaves the guesses', async () => {
  const input = '"https:\\/\\/a.example\\/50% off?a=1\\u0026amp;to=+15555550123",';
  expect(await whenLoaded(() => fixAll({ input, base: '' }))).toBe(
    'https://a.example/50%25%20off?a=1&to=+15555550123',
  );
});

test('a mark on the host stays off the password’s dots', async () => {
  const { anatomy } = await whenLoaded(() =>
    inspect({ input: 'https://u:pw@аpple.com/', base: '', showSecrets: false }),
  );
  expect(anatomy.filter(({ lines }) => lines[0].marks.length).map(({ kind }) => kind)).toEqual(['host']);
});

test('a long query is drawn one pair to a line', async () => {
  const pairs = ['first=some-long-value-here', '&second=another-long-value', '&third=and-one-more-of-them'];
  const { anatomy } = await inspected(`https://a.example/?${pairs.join('')}`);
  expect(anatomy.at(-1).lines.map(({ text }) => text)).toEqual(pairs);
});
