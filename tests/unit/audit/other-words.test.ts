import { expect, test } from 'vitest';
import { whenLoaded } from '../../../src/lib/base/lazy.ts';
import { fixAll } from '../../../src/lib/tools/inspect/fix-all.ts';
import { inspect } from '../../../src/lib/tools/inspect/inspect.ts';
import { audited, foundIn, repaired } from './run.ts';

const H = 'https://a.example';
const inspected = (input) => whenLoaded(() => inspect({ input, base: '', showSecrets: false }));

test.each([
  ['list.txt', `${H}/a\n${H}/b\n${H}/c\t404\n`],
  ['list.txt', `${H}/about About\n${H}/old /new 301\n${H}/d # old\n${H}/sale Up to 50%\n`],
  ['pages.csv', `id,url\n1,${H}/a\n2,${H}/b or else ${H}/c\n`],
  ['pages.csv', `url,title\n${H}/a,/home/ana/My Documents/a.pdf\n${H}/b,${H} is great\n`],
])('what stands beside a URL in %s is not repaired into it', async (name, text) => {
  expect(String(await repaired(text, name))).toBe(text);
});

test('a fault before a tab, and a space inside a link, are still repaired', async () => {
  const text = `${H}/a\n${H}/b\n${H}/e?d=5%\t12\n${H}/my file.pdf\n${H}/?q=a b\n`;
  expect(String(await repaired(text, 'list.txt'))).toBe(
    `${H}/a\n${H}/b\n${H}/e?d=5%25\t12\n${H}/my%20file.pdf\n${H}/?q=a%20b\n`,
  );
});

test('Fix all does not join a URL with the next column', async () => {
  expect(await whenLoaded(() => fixAll({ input: `${H}/c\t404`, base: '' }))).toBe(`${H}/c\t404`);
});

test('a Markdown link in angle brackets may have spaces, and keeps them', async () => {
  expect(await foundIn('[x](<my file.md>)\n', 'a.md')).toEqual([]);
  expect(String(await repaired('[x](<my file.md?d=5%>)\n', 'a.md'))).toBe('[x](<my file.md?d=5%25>)\n');
});

test('a description that begins with a URL is not a link', async () => {
  expect(await foundIn(`<meta property="og:description" content="${H} is 100% great">`, 'a.html')).toEqual(
    [],
  );
});

test('a quote in TSV is a character like any other', async () => {
  expect(await foundIn(`title\turl\n"open\t${H}/b?d=6%\n`, 'a.tsv')).toEqual([[2, 'malformed-escape']]);
});

test('a session id in a path is masked without the query', async () => {
  const { records } = await audited(`${H}/app;jsessionid=ABCDEF0123456789ABCD?d=5%\n`, 'a.txt', false);
  expect(records[0].repaired).toBe(`${H}/app;jsessionid=••••••?d=5%25`);
});

test('Base64 padding at the end of a header does not make the next header a secret', async () => {
  const input =
    'POST /a HTTP/1.1\nAuthorization: Basic Ym9iOkh1bnRlcjJwdw==\nContent-Type: application/x-www-form-urlencoded\n\nv=10%';
  const { source, diagnosis } = await inspected(input);
  expect(source.hidden.map(({ start, end }) => input.slice(start, end))).toEqual(['Ym9iOkh1bnRlcjJwdw==']);
  expect(diagnosis.findings[0].message).toContain('«@encode»');
});

test('a response is read after its 100 Continue', async () => {
  const { verdict } = await inspected(
    'HTTP/1.1 100 Continue\n\nHTTP/1.1 302 Found\nSet-Cookie: a=b%252Cc\nLocation: /b?n=5%',
  );
  expect(verdict.text).toContain('1 more problem');
});

test('nothing is not called free of problems', async () => {
  expect((await inspected(' ')).verdict.text).toBe('There is no URL here to check.');
});

const logLine = (target) => `192.0.2.1 - - [10/Oct/2026:13:10:10 +0000] "GET ${target} HTTP/1.1" 200 1\n`;

test.each(['//?author=1', '//a%20b/c', '//a:b/c', '//[x/a'])(
  'the target %s is a path, not a host',
  async (target) => {
    expect(await foundIn(logLine(target), 'access.log')).toEqual([]);
    expect(await foundIn(`${JSON.stringify({ request_uri: target })}\n`.repeat(2), 'log.jsonl')).toEqual([]);
    const { diagnosis, json } = await inspected(`GET ${target} HTTP/1.1`);
    expect(diagnosis.findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
    expect(JSON.parse(json)).toMatchObject({ path: target.split('?')[0] });
  },
);

test('a fault in such a target is found, repaired, and opens in the inspector as a request', async () => {
  const { records, causes } = await audited(logLine('//50%/a'), 'access.log');
  expect(records).toMatchObject([{ id: 'malformed-escape', repaired: '//50%25/a' }]);
  expect(causes[0].examples[0].link.input).toBe('GET //50%/a HTTP/1.1');
});

test('a raw & in a sitemap is repaired as the file must write it', async () => {
  const { records } = await audited(
    `<urlset><url><loc>${H}/?a=1&b=2&amp;c=3</loc></url></urlset>`,
    'sitemap.xml',
  );
  expect(records).toMatchObject([{ url: `${H}/?a=1&b=2&c=3`, repaired: `${H}/?a=1&amp;b=2&amp;c=3` }]);
});

test.each(['%PUBLIC_URL%/favicon.ico', '%sveltekit.assets%/a.png', '%BASE_URL%a.png'])(
  'the template %s is skipped',
  async (link) => {
    const { records, skipped } = await audited(`<link href="${link}"><a href="%C3%A9%">`, 'index.html');
    expect(records.map(({ url }) => url)).toEqual(['%C3%A9%']);
    expect(skipped).toMatchObject([{ reason: 'a template in place of a link' }]);
  },
);

test('each link of a cell that lists several is checked, and repaired in its place', async () => {
  const text = `sku,images\n1,"${H}/1.png, ${H}/2%.png"\n2,${H}/3.png|${H}/4%.png\n`;
  expect(await audited(text, 'a.csv')).toMatchObject({ urls: 4, faultyUrls: 2 });
  expect(String(await repaired(text, 'a.csv'))).toBe(text.replaceAll('%', '%25'));
});

test('a path with a space is checked in a column of images, and named as skipped in another', async () => {
  const { records, skipped } = await audited(
    `url,image,note\n${H}/,/a b.png,x\n${H}/,/c.png,/d e\n`,
    'a.csv',
  );
  expect(records).toMatchObject([{ line: 2, id: 'raw-space' }]);
  expect(skipped.flatMap(({ lines }) => lines)).toEqual([1, 3]);
});

test('a file’s path between the requests of a log is no URL', async () => {
  const lines = ['{"msg":"wrote file","path":"/tmp/a b"}', '{"msg":"done","status":200,"path":"/a b"}'];
  expect(await foundIn(lines.join('\n'), 'app.jsonl')).toEqual([[2, 'raw-space']]);
});

test('the id of bytes in another charset does not depend on where they stand', async () => {
  expect(await foundIn(`${H}/caf%E9\n${H}/caf%E9s\n`)).toEqual([
    [1, 'invalid-bytes'],
    [2, 'invalid-bytes'],
  ]);
});
