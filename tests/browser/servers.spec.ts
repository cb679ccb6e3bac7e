import { button, expect, expectOutput, findings, open, test, textbox, widget } from './fixtures.ts';

const rowWith = (scope, table, text) =>
  scope.getByRole('table', { name: table }).getByRole('row').filter({ hasText: text });

test('the figure finds the first fault, and its cure works', async ({ page }) => {
  await open(page, '/guide/servers/');
  const figure = widget(page, 'From your code to the handler');
  const hops = figure.getByRole('list', { name: 'Hops' }).getByRole('listitem');
  await textbox(figure, 'Value').fill('a/b c');
  await figure.getByRole('combobox', { name: 'Application' }).selectOption('flask');
  await expect(hops).toContainText([
    '/files/a%2Fb%20c',
    '/files/a%2Fb%20c',
    /\/files\/a\/b%20c\s*first fault/,
    '404',
  ]);
  const cure = figure.getByRole('region', { name: 'Cure' });
  await expect(cure).toContainText('<path:id>');
  await expect(cure).toContainText('never use it as a file path');
  await button(cure, 'Try this cure').first().click();
  await expect(figure.getByRole('status')).toContainText('arrives intact');
  await expect(figure.getByRole('status')).toBeFocused();
  await expect(figure.getByRole('combobox', { name: 'Proxy' })).toHaveValue('nginx');
  await expect(hops.last()).toContainText('a/b c');
});

test('the figure says what to do where there is no cure', async ({ page }) => {
  await open(page, '/guide/servers/');
  const figure = widget(page, 'From your code to the handler');
  await button(figure, 'Two dots').click();
  await expect(figure).toContainText('No recorded setting cures this');
  await button(figure, 'Try it in the query').click();
  await expect(figure.getByRole('status')).toContainText('arrives intact');
});

test('the reference runs a request through every product', async ({ page }) => {
  await open(page, '/reference/servers/');
  const box = widget(page, 'One request, every product');
  await textbox(box, 'Input').fill('https://a.test/api/x%2Fy//z?t=1&t=2');
  await expect(rowWith(box, 'What each proxy passes on', 'after a rewrite')).toContainText(
    '/api/x/y/z?t=1&t=2',
  );
  await expect(rowWith(box, 'from the path', 'Tomcat')).toContainText('400');
  await expect(rowWith(box, 'from the query', 'Rails')).toContainText('changed');
  await expect(box).not.toContainText('merge_slashes');
  await box.getByRole('checkbox').check();
  await expect(rowWith(box, 'What each proxy passes on', 'merge_slashes off')).toContainText('/api/x/y//z');
  expect(page.url()).not.toContain('#');
});

test('a link fills the reference’s Input', async ({ page }) => {
  await open(page, '/reference/servers/#input=%2Fa%3Bb');
  await expect(rowWith(page, 'What each application gets from the path', 'Tomcat')).toContainText(
    'removes the text',
  );
});

test('a language’s page runs only its own functions', async ({ page }) => {
  await open(page, '/reference/languages/rust/');
  const box = widget(page, 'One input in Rust');
  await textbox(box, 'Input').fill('a-b c');
  await expect(box.getByRole('row')).toContainText(['Result', 'a-b%20c', 'a%2Db%20c', 'a-b+c']);
  await expect(box).not.toContainText('Python');
});

test('trace names the proxy', async ({ page }) => {
  await open(page, '/tools/trace/#sent=/api/a%252Fb//c&received=/api/a/b/c');
  const likeliest = page.getByRole('list', { name: 'Explanations' }).locator('> li').first();
  await expect(likeliest).toContainText('A proxy decoded the path');
  await expect(likeliest).toContainText('nginx (proxy_pass with a URI');
});

test('the inspector names servers, nests brackets, and keeps a secret masked', async ({ page }) => {
  await open(page, '/tools/inspect/');
  await textbox(page, 'Input').fill('https://a.test/f/a%2Fb?filter[price][gte]=10&password=hunter2hunter2');
  await expect(findings(page).filter({ hasText: 'Servers treat this path' })).toContainText('400 by Tomcat');
  const nested = page.getByRole('region', { name: 'As a nested value' });
  await expect(nested).toContainText('{"price":{"gte":"10"}}');
  await page.locator('summary', { hasText: 'On each server' }).click();
  await expect(rowWith(page, 'from the path', 'Flask')).toContainText('404');
  await expect(rowWith(page, 'from the query', 'Flask')).toContainText('filter[price][gte]');
  await expect(nested).not.toContainText('hunter2');
  await expect(page.locator('.server-tables')).not.toContainText('hunter2');
});

test('the builder writes OpenAPI’s styles, says who reads them, and expands a template', async ({ page }) => {
  await open(page, '/tools/build/');
  await textbox(page, 'Input').fill('{"id": [3, 4], "user": "a/b"}');
  await expect(
    page.getByRole('status').filter({ hasText: 'Only the last item in PHP and Rails' }),
  ).toBeVisible();
  await page
    .getByRole('radiogroup', { name: 'Arrays' })
    .getByRole('radio', { name: 'pipeDelimited' })
    .check();
  await expectOutput(page, 'https://example.com/search?id=3%7C4&user=a%2Fb');
  await textbox(page, 'Base URL').fill('https://a.test/u/{user}{?id}');
  await expectOutput(page, 'https://a.test/u/a%2Fb?id=3,4');
});

test('the inspector names who changes an everyday path, also of a POST', async ({ page }) => {
  await open(page, '/tools/inspect/');
  await textbox(page, 'Input').fill('POST /u/jo%40x.io HTTP/1.1\nHost: a.test');
  await expect(page.getByRole('region', { name: 'On the wire' })).toContainText(/Changed by Rails.*Next\.js/);
  await page.locator('summary', { hasText: 'On each server' }).click();
  await expect(rowWith(page, 'from the path', 'Flask')).toContainText('jo@x.io');
});
