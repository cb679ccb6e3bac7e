import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { whenLoaded } from '../../../src/lib/base/lazy.ts';
import { applyEdits } from '../../../src/lib/base/span.ts';
import { changeValue } from '../../../src/lib/paste/edit.ts';
import { fixAll } from '../../../src/lib/tools/inspect/fix-all.ts';
import { share } from '../../../src/lib/tools/link/share.ts';
import { drawn, linksTo } from '../secrets/run.ts';
import { alarmsOf, findingOf, findingsOf, fixed, inspected, partsOf, rowAt } from './run.ts';

const H = 'https://a.example';
const idsOf = async (input) => (await alarmsOf(input)).map(({ id }) => id).sort();
const verdictOf = async (input) => (await inspected(input)).verdict.text;
const allFixed = (input) => whenLoaded(() => fixAll({ input, base: '' }));

/** As Chrome's "Copy as cURL (cmd)" writes a word. */
const forCmd = (text) =>
  `^"${text
    .replace(/["\\]/g, '\\$&')
    .replace(/[^\w\s:=+~'/.,?;()*`-]/g, '^$&')
    .replace(/%(?=\w)/g, '%^')}^"`;
const FORM = 'application/x-www-form-urlencoded';
const CARRIERS = {
  '--data-raw': (body) => `curl ${H}/in --data-raw '${body}'`,
  '-d, attached and first': (body) => `curl -sSd'${body}' ${H}/in`,
  'double quotes, on several lines': (body) =>
    `$ curl -X POST \\\r\n  "${H}/in" \\\r\n  --data "${body.replaceAll('"', '\\"')}"\r\n`,
  "$'…'": (body) => `curl '${H}/in' --data-binary $'${body}' ;`,
  'a fence, a comment and a prompt': (body) =>
    `\`\`\`sh\n# sign up\nana@box:~$ /usr/bin/curl ${H}/in -d '${body}'\n\`\`\``,
  wget: (body) => `wget -d --post-data='${body}' ${H}/in`,
  cmd: (body) => `curl ${forCmd(`${H}/in`)} ^\n  -H ${forCmd('a: "b c"')} ^\n  --data-raw ${forCmd(body)}`,
  'plain Windows quotes': (body) => `curl.exe "${H}/in" ^\n -d "${body.replaceAll('"', '\\"')}"`,
  PowerShell: (body) => `curl.exe '${H}/in' \`\n  -d '${body}'`,
  'Copy as fetch': (body) =>
    `fetch("${H}/in", ${JSON.stringify({ headers: { 'content-type': FORM }, body, method: 'POST' }, null, 2)});`,
  'fetch, as people write it': (body) =>
    `const r = await fetch(\`${H}/in\`, { method: 'post', body: '${body}' }).then(read)`,
  'a raw request': (body) =>
    `POST /in HTTP/1.1\r\nHost: a.example\r\nContent-Type: ${FORM}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
};

describe.each(Object.entries(CARRIERS))('a form body in %s', (_, carry) => {
  const body = 'email=ann+test@example.com&off=50%&next=%252Fcart&t="x"';

  test('gets the rules of a form', async () => {
    expect(await idsOf(carry(body))).toEqual(['double-encoding', 'literal-plus', 'malformed-escape']);
    expect(await verdictOf(carry(body))).toContain('Checked: the URL and the form body.');
    expect(await findingsOf(carry('q=C# or F#?&t="a b"&u=%C3%A9'))).toEqual([]);
  });

  test('is repaired in place', async () => {
    expect(await allFixed(carry(body))).toBe(carry(body.replace('50%', '50%25')));
    expect((await partsOf(await fixed(carry(body), 'double-encoding'))).body[2]).toEqual(['next', '/cart']);
  });
});

test.each([
  [`curl -G ${H}/s -d 'q=a b' -d 'c=#fff'`, ['hash-in-value', 'raw-space']],
  [`curl ${H}/s --data-urlencode 'q=50% & a+b@x.example' --data-urlencode 'u=${H}/a%20b?c=1&d=2'`, []],
  [
    `curl ${H}/s --data-urlencode 'q=a%20b' --url-query 'a=1&b=2'`,
    ['double-encoding', 'pairs-in-one-option'],
  ],
  [`curl ${H}/s -d a=1&b=2`, ['unquoted-in-shell']],
  [`curl "$API" -d "a=$VALUE&b=5%"`, ['malformed-escape']],
  [`curl ${H}/ -e '${H}/a%2520b' -b 'a=1; b=%2520x'`, ['double-encoding', 'double-encoding']],
  [`HTTP/2 302\nvia: ${H}/a b\nlocation: /in?next=%252F`, ['double-encoding']],
  ['< HTTP/1.1 301 Moved\n< Location: /café\n< \n* Closing', ['raw-in-header']],
  [`Link: <${H}/?a=1,2>; rel="next, last", </b c>; title*=UTF-8'de'n%C3%A4chste`, ['raw-space']],
  ['Cookie: a=50%; b=x+y; c={"d":1}', []],
  ['Set-Cookie: a=1; Expires=Wed, 21 Oct 2026 07:28:00 GMT; Secure', []],
  ['Set-Cookie: name=Ann Lee; Path=/', ['raw-in-cookie']],
  [`curl ${H}/ -d “a=1&b=two words”`, ['curly-quotes']],
  ["-H 'Cookie: a=%2520'", ['double-encoding']],
  ['*   Trying ::1\n> GET /a HTTP/1.1\n> Referer: /b c\n>', ['raw-space']],
  ['Cookie: list=a;b; c=1', ['semicolon-in-cookie']],
  ['Content-Disposition: attachment; filename="EURO rates"; filename*=utf-8\'\'%e2%82%ac%20rates', []],
  ["Content-Disposition: attachment; filename*=iso-8859-1'en'%A3%20rates", []],
  ['Content-Disposition: attachment; filename="a; b+c 50%.pdf"', []],
  ['Content-Disposition: form-data; name="f"; filename="é %22.pdf"', []],
  ['Content-Disposition: form-data; name="f"; filename*=UTF-8\'\'a', ['extended-in-multipart']],
  ["Content-Disposition: attachment; filename*=UTF-8''a%2520b.pdf", ['double-encoding']],
])('%j has the alarms %j', async (input, ids) => {
  expect(await idsOf(input)).toEqual(ids);
});

test.each([
  ["filename*=UTF-8''a+b.xlsx", 'plus-for-space', "filename*=UTF-8''a%20b.xlsx"],
  ["filename*=UTF-8''it's(1).pdf", 'raw-in-extended-value', "filename*=UTF-8''it%27s%281%29.pdf"],
  ['filename*=%C3%A9.pdf', 'no-charset', "filename*=UTF-8''%C3%A9.pdf"],
  ['filename*="UTF-8\'\'a.pdf"', 'quoted-extended-value', "filename*=UTF-8''a.pdf"],
  ['filename=a b.pdf', 'unquoted-file-name', 'filename="a b.pdf"'],
  ['filename="é.pdf"', 'plain-file-name', 'filename="é.pdf"; filename*=UTF-8\'\'%C3%A9.pdf'],
])('Content-Disposition with %s is repaired', async (before, id, after) => {
  const header = (parameter) => `Content-Disposition: attachment; ${parameter}`;
  expect([await idsOf(header(before)), await fixed(header(before), id)]).toEqual([[id], header(after)]);
  expect(await idsOf(header(after))).toEqual([]);
});

test('cookies are decoded, and an edit is encoded', async () => {
  const input = 'Cookie: sid=a%3D; x=1';
  expect([(await partsOf(input)).cookies, await verdictOf(input)]).toEqual([
    [
      ['sid', 'a='],
      ['x', '1'],
    ],
    'No encoding problem found. Checked: 2 cookies.',
  ]);
  const { value } = rowAt((await inspected(input)).groups, 'x');
  expect(applyEdits(input, changeValue(value, 'a; b'))).toBe('Cookie: sid=a%3D; x=a%3B%20b');
});

test.each([
  [`curl ${H}/ --json '{"a":"50%+"}'`, 'The body is JSON, which is not percent-encoded'],
  [`curl ${H}/ -d '{"a":"50%+"}'`, 'The body is JSON, which is not percent-encoded'],
  [`curl ${H}/ -F 'a=50%' -F f=@a.txt`, 'The body is multipart, which is not percent-encoded'],
  ['POST /a HTTP/1.1\nContent-Type: text/plain\n\na=50%', 'The body is no form'],
  [`curl ${H}/ -d @body.txt -H 'Accept: */*'`, 'Not checked: 1 header and what it reads from a file.'],
  [`curl ${H}/a ${H}/b?a=5%`, 'Not checked: its other URLs.'],
  ['POST /a HTTP/1.1\nTransfer-Encoding: chunked\n\n4\na=5%\n0', 'and a chunked body.'],
  [`fetch('${H}/', { ...options })`, 'Not checked: options that code computes.'],
  [`curl ${H}/a\ncurl ${H}/b -d a=5%`, 'Not checked: the text after it.'],
  [`fetch('${H}/', { body: (globalThis.ran = true) })`, 'Not checked: a body that code computes.'],
])('the verdict on %j says what it leaves out', async (input, sentence) => {
  expect([await idsOf(input), await verdictOf(input), globalThis.ran]).toEqual([
    [],
    expect.stringContaining(sentence),
    undefined,
  ]);
});

const PADDING = `a=${'x'.repeat(50_000)}`;
test.each([
  ...Object.values(CARRIERS).map((carry) => carry('a=5%&password=plumcake&b=5%')),
  `curl ${H}/ -d '${PADDING}&password=plumcake' -H 'Authorization: Bearer plumcake' -e '/a b'`,
  `curl ${H}/ -F password=plumcake`,
  `curl ${H}/ --data-urlencode 'pwd=plumcake%20'`,
  `curl ${H}/ -b 'a=1;plumcake'`,
  `curl ${H}/ -H 'Referer: ${H}/?token=plumcake%'`,
  `fetch("${H}/", {"body": "{\\"password\\":\\"plumcake\\"}"})`,
  'Set-Cookie: s="plumcake é"',
  'POST /a HTTP/1.1\nContent-Type: multipart/form-data\n\n--x\nContent-Disposition: form-data; name="password"\n\nplumcake\n--x--',
])('request %# keeps its secret to itself', async (input) => {
  expect((await drawn(input)) + (await linksTo(input)).join()).not.toContain('plumcake');
});

test('a link holds only the URL of a request, and says what the sender saw', async () => {
  const { fields } = await whenLoaded(() => share('inspect', { input: `curl ${H}/ -d a=5%` }));
  expect(fields).toEqual({ input: `curl ${H}/`, replaced: 'cut', was: 'Stray percent sign, in the body' });
});

test('a sitemap is no reason to inspect its namespace, and the audit is offered', async () => {
  const sitemap = await inspected(
    `<urlset xmlns="http://www.sitemaps.org/0.9"><loc>${H}/a</loc><loc>${H}/b</loc></urlset>`,
  );
  expect([sitemap.source.url, sitemap.hasSeveralUrls]).toEqual([`${H}/a`, true]);
  for (const input of [`${H}/a\nThanks`, `curl ${H}/ -e ${H}/r`])
    expect((await inspected(input)).hasSeveralUrls).toBe(false);
});

describe('the presigned URL in S3’s documentation', () => {
  const url =
    'https://examplebucket.s3.amazonaws.com/test.txt?X-Amz-Date=20130524T000000Z&X-Amz-Algorithm=AWS4-HMAC-SHA256&X-Amz-Credential=AKIAIOSFODNN7EXAMPLE/20130524/us-east-1/s3/aws4_request&X-Amz-Expires=86400&X-Amz-SignedHeaders=host&X-Amz-Signature=aeeed9bbccd4d02ee5c0109b86d86835f995330da4c265957d157751f604d404';

  test('gives the canonical request whose hash is printed there', async () => {
    const [{ source }] = (await inspected(url)).documents;
    expect(createHash('sha256').update(source).digest('hex')).toBe(
      '3bfa292879f6447bbcda7001decf97f4a54dc650c8942174ae0a9121cf58ad04',
    );
    expect(await drawn(url)).not.toContain('AKIA');
  });

  test('takes the method and the signed headers from its request', async () => {
    const command = `curl -T a.txt '${url.replace('=host', '=content-type%3Bhost').replace('test', 'a+(1)')}' -H 'Content-Type: text/plain'`;
    const lines = (await inspected(command)).documents[0].source.split('\n');
    expect([lines[0], lines[1], lines[3]]).toEqual(['PUT', '/a%20%281%29.txt', 'content-type:text/plain']);
  });

  test('expires by the clock', async () => {
    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime('2013-05-24T23:59:59Z');
    expect(await findingOf(url, 'expired')).toBeUndefined();
    vi.setSystemTime('2013-05-25T00:00:01Z');
    expect(await findingOf(url, 'expired')).toMatchObject({
      severity: 'note',
      message: expect.stringContaining('clock, it expired on 2013-05-25 at 00:00 UTC'),
    });
  });
});

test('a SAML message is inflated, up to a limit', async () => {
  const xml = '<samlp:AuthnRequest Destination="https://idp.example/é"/>';
  const spelled = (bytes) => encodeURIComponent(bytes.toString('base64'));
  const documentOf = async (input) => (await inspected(input)).documents[0];
  expect((await documentOf(`${H}/sso?SAMLRequest=${spelled(deflateRawSync(xml))}`)).text).toBe(xml);
  expect((await documentOf(`curl ${H}/acs -d SAMLResponse=${spelled(Buffer.from(xml))}`)).text).toBe(xml);
  expect(await documentOf(`${H}/sso?SAMLRequest=${spelled(deflateRawSync('<'.repeat(2e7)))}`)).toMatchObject({
    text: '',
    remark: expect.stringContaining('more than'),
  });
  expect(
    (await documentOf(`${H}/sso?SAMLRequest=${spelled(deflateRawSync(xml).subarray(0, 21))}`)).remark,
  ).toContain('cut short');
});

describe.each([
  'HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n\r\n',
  'Content-Type: application/json\n\n',
])('a JSON body after %j', (head) => {
  test('is named as not percent-encoded', async () => {
    expect(await findingsOf(`${head}{"off":"50% a+b"}`)).toEqual([]);
    expect(await verdictOf(`${head}{"off":"50% a+b"}`)).toContain('JSON, which is not percent-encoded');
  });

  test('has the link in it checked', async () => {
    const input = `${head}{"next":"${H}/a b"}`;
    expect(await verdictOf(input)).toMatch(
      /raw space\. Checked: the first link in the body.*not percent-encoded/,
    );
    expect(await allFixed(input)).toBe(input.replace('a b', 'a%20b'));
  });
});

const HTML_RESPONSE = 'HTTP/2 200\ncontent-type: text/html\n\n';

test.each([
  [`${HTML_RESPONSE}<link href="/a.css"><a href="/b?x=5%">`, 'the other links in the body'],
  [`curl ${H}/ --json '{"u":"${H}/?a=%2520"}'`, 'Not checked: the links in the body'],
])('the verdict on %j names the links that it left, and the audit is offered', async (input, words) => {
  expect(await inspected(input)).toMatchObject({
    verdict: { is: 'note', text: expect.stringContaining(words) },
    hasSeveralUrls: true,
  });
});

test.each([
  '<input name="csrf_token" value="plumcake">',
  '<INPUT value=plumcake type=password>',
  "<meta name='csrf-token' content='plumcake'>",
])('the secret in %s is masked', async (field) => {
  for (const form of ['<form>', '<form action="/in?next=%252Fa">'])
    expect(await drawn(HTML_RESPONSE + form + field)).not.toContain('plumcake');
});

test('the response that curl -v prints after its request is read too', async () => {
  const input =
    '> GET /a%2520b HTTP/1.1\n> Host: a.example\n> \n* Request sent\n< HTTP/1.1 301 Moved\n< Location: /b?x=5%\n<\n';
  expect(await idsOf(input)).toEqual(['double-encoding', 'malformed-escape']);
});

test.each([
  ['POST /a/../b HTTP/1.1\nHost: a.example', 'POST /a/../b '],
  [`curl --path-as-is ${H}/a/../b`, 'GET /a/../b '],
  [`curl ${H}/a/../b`, 'GET /b '],
])('%j sends %s', async (input, line) => {
  expect((await inspected(input)).wire.request).toContain(line);
});
