import { readFileSync } from 'node:fs';
import {
  button,
  clipboard,
  copyLink,
  expect,
  expectOutput,
  findings,
  open,
  paste,
  test,
  textbox,
} from './fixtures.ts';

const input = (page) => textbox(page, 'Input');
const openFile = (page, content) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'in.txt', mimeType: 'text/plain', buffer: Buffer.from(content) });

async function downloaded(page, name = 'Download') {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

for (const lines of [10_000, 200_000]) {
  test(`${lines} pasted lines are all editable, copied and downloaded`, async ({ page }) => {
    const text = Array.from({ length: lines }, (_, number) => `é ${number}&😀`).join('\n');
    await open(page, '/tools/encode/');
    await paste(page, input(page), text);
    await expect(page.locator('.large-text')).toHaveCount(2);
    await input(page).press('ControlOrMeta+End');
    await page.keyboard.type('!');
    const expected = encodeURIComponent(`${text}!`);
    await button(page, 'Copy output').click();
    expect((await clipboard(page)) === expected).toBe(true);
    expect(String(await downloaded(page)) === expected).toBe(true);

    await input(page).press('ControlOrMeta+A');
    await page.keyboard.press('ControlOrMeta+C');
    expect((await clipboard(page)) === `${text}!`).toBe(true);
    await page.keyboard.type('a b');
    await expectOutput(page, 'a%20b');
  });
}

test('a million percent signs are one finding with a count', async ({ page }) => {
  await open(page, '/tools/decode/');
  await paste(page, input(page), '%'.repeat(1e6));
  await expect(findings(page)).toContainText(['1,000,000 times']);
});

test('long work can be cancelled, and never replaces a newer result', async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route('**/worker.*.js', (route) => released.then(() => route.continue()).catch(() => {}));
  await open(page, '/tools/encode/');
  await paste(page, input(page), 'é'.repeat(2e6));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Copy output')).toBeDisabled();
  await button(page, 'Try again').click();

  await paste(page, input(page), 'newer one');
  release();
  await page.unrouteAll({ behavior: 'wait' });
  await expect(page.getByText('No findings')).toBeVisible();
  await expectOutput(page, 'newer%20one');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('a file as Windows saves it is converted line by line', async ({ page }) => {
  await open(page, '/tools/decode/');
  await page.getByLabel('One value per line').check();
  await openFile(page, '\ufeffa%20b\r\n\r\n50%\r\n%c3%a9');
  await expect(findings(page)).toContainText(['line 3, position 3']);
  expect(String(await downloaded(page))).toBe('a b\r\n\r\n50%\r\né');
});

test('a dropped file is encoded whole, line ends and all', async ({ page }) => {
  await open(page, '/tools/encode/');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['a\r\nb\r\n'], 'in.txt'));
    return transfer;
  });
  await input(page).dispatchEvent('drop', { dataTransfer });
  await expectOutput(page, 'a%0D%0Ab%0D%0A');
});

test('raw bytes go in and come out exactly', async ({ page }) => {
  const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  await open(page, '/tools/encode/#profile=all');
  await openFile(page, bytes);
  await button(page, 'Open as raw bytes').click();
  await expectOutput(page, bytes.toString('hex').toUpperCase().replace(/../g, '%$&'));
  await button(page, 'Swap direction').click();
  expect(await downloaded(page, 'Download raw bytes')).toEqual(bytes);
});

test('a file of 32 MB is converted, and a larger one refused', async ({ page }) => {
  const limit = 32 * 1024 * 1024;
  await open(page, '/tools/decode/#input=kept');
  await openFile(page, Buffer.alloc(limit + 1, 'a'));
  await expect(page.getByText('over the limit of 32 MB')).toBeVisible();
  await expect(input(page)).toHaveValue('kept');
  await openFile(page, Buffer.alloc(limit, 'a%20'));
  await expect(page.locator('.large-text')).toHaveCount(2);
  expect((await downloaded(page)).equals(Buffer.alloc(limit / 2, 'a '))).toBe(true);
});

const manyLines = (changed = {}) =>
  Array.from({ length: 5000 }, (_, index) => changed[index + 1] ?? `/caf%C3%A9/${index + 1}`).join('\r\n');

test('a position scrolls both panes to its line, and the repair keeps carriage returns', async ({ page }) => {
  await open(page, '/tools/decode/');
  await openFile(page, manyLines({ 3172: '/s?q=caf%25C3%25A9' }));
  await button(page, /^at line 3,?172/).click();
  await expect(input(page).getByText('/s?q=')).toBeInViewport();
  await expect(textbox(page, 'Output').getByText('/s?q=')).toBeInViewport();
  await button(page, /^Apply/).click();
  await expect(page.getByText('No findings')).toBeVisible();
  expect(String(await downloaded(page)) === decodeURIComponent(manyLines({ 3172: '/s?q=café' }))).toBe(true);
});

test('a raw byte is named with its line, and the rest comes through', async ({ page }) => {
  await open(page, '/tools/decode/');
  await openFile(page, Buffer.from(manyLines({ 3172: 'caf\xe9' }), 'latin1'));
  await expect(page.getByRole('alert').filter({ hasText: 'Line 3172' })).toContainText('0xE9');
  const lines = String(await downloaded(page)).split('\r\n');
  expect(lines.slice(3170, 3173)).toEqual(['/café/3171', 'caf%E9', '/café/3173']);
  await button(page, 'Clear').click();
  await expect(page.getByText('0xE9')).toHaveCount(0);
});

test('a guess applies to the lines that are not UTF-8, and ends with its input', async ({ page }) => {
  await open(page, '/tools/decode/');
  await openFile(page, manyLines({ 7: '%93%8C%8B%9E%83%5E%83%8F%81%5B' }));
  await button(findings(page), /^Use.*Shift_JIS/).click();
  await input(page).press('ControlOrMeta+End');
  await page.keyboard.type('x');
  const lines = String(await downloaded(page)).split('\r\n');
  expect(lines.slice(5, 8)).toEqual(['/café/6', '東京タワー', '/café/8']);
  await paste(page, input(page), 'caf%C3%A9');
  await expectOutput(page, 'café');
  await expect(page.getByLabel('Charset')).toHaveValue('utf-8');
});

for (const order of ['LE', 'BE']) {
  test(`UTF-16${order} with a BOM is read`, async ({ page }) => {
    const bytes = Buffer.from('\ufeffé%20日\r\nb', 'utf16le');
    await open(page, '/tools/decode/');
    await openFile(page, order === 'BE' ? bytes.swap16() : bytes);
    await expect.poll(async () => String(await downloaded(page))).toBe('é 日\r\nb');
  });
}

test('Swap direction renames the tool, and refuses an output that is over the limit', async ({ page }) => {
  await open(page, '/tools/decode/');
  await button(page, 'Swap direction').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/encode/i);
  await expect(page).toHaveTitle(/encode/i);
  await paste(page, input(page), '日'.repeat(4e6));
  await button(page, 'Swap direction').click();
  await expect(page.getByText('It is unchanged')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/encode/i);
});

test('the builder refuses millions of pairs, and names its limit', async ({ page }) => {
  await open(page, '/tools/build/');
  await paste(page, page.getByRole('textbox', { name: /^Input/ }), `{"a":[${'1,'.repeat(6e6)}1]}`);
  await expect(page.locator('astro-island').getByText(/100,000/)).toBeVisible();
});

test('the host tool links to an input that is too long for it to convert', async ({ page }) => {
  const hosts = Array.from({ length: 300 }, (_, index) => `h${index}.example`).join('\n');
  await open(page, '/tools/host/');
  await paste(page, input(page), hosts);
  expect(new URLSearchParams(new URL(await copyLink(page)).hash.slice(1)).get('input')).toBe(hosts);
});

test('a file in a form that is not read gets its cause', async ({ page }) => {
  await open(page, '/tools/decode/');
  await openFile(page, Buffer.from('a%20b\r\nc', 'utf16le'));
  await expect(page.getByRole('alert').filter({ hasText: 'UTF-16 without a byte order mark' })).toBeVisible();
  await openFile(page, 'a%20b\rc\rd\r');
  await expect(page.getByRole('alert').filter({ hasText: 'end in CR alone' })).toBeVisible();
});

for (const length of [20_000, 300_000])
  test(`the inspector’s details follow the findings of the last of two pastes of ${length} characters`, async ({
    page,
  }) => {
    await open(page, '/tools/inspect/');
    const rest = `&pad=${'a'.repeat(length)}`;
    await paste(page, input(page), `https://a.example/?first=1${rest}`);
    await page.keyboard.press('ControlOrMeta+a');
    await paste(page, input(page), `https://a.example/?second=50%${rest}`);
    await expect(findings(page).first()).toContainText('Stray percent sign');
    const parts = page.getByRole('region', { name: 'Parts' });
    await expect(parts).toContainText('second');
    await expect(page.locator('main [aria-busy=true]')).toHaveCount(0);
    await button(page, 'Copy output').click();
    expect(JSON.parse(await clipboard(page)).pairs).toEqual([
      ['second', '50%'],
      ['pad', 'a'.repeat(length)],
    ]);
  });

test('unticking hides the secrets of a large paste at once, and Cancel leaves no verdict', async ({
  page,
}) => {
  await open(page, '/tools/inspect/');
  await paste(page, input(page), `https://a.example/?pwd=plumcake&pad=${'a'.repeat(200_000)}`);
  const [box, parts] = [
    page.getByLabel('Show passwords and tokens'),
    page.getByRole('region', { name: 'Parts' }),
  ];
  await box.check();
  await expect(parts).toContainText('plumcake');
  await expect(page.locator('main [aria-busy=true]')).toHaveCount(0);
  // From here on no answer comes.
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await box.click();
  await expect(page.locator('.inspector .data', { hasText: 'plumcake' })).toHaveCount(0);
  await button(page, 'Cancel').click();
  await expect(page.getByLabel('Verdict')).toHaveText('Not checked yet.');
});
