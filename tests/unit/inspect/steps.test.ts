import { expect, test } from 'vitest';
import { whenLoaded } from '../../../src/lib/base/lazy.ts';
import { inspect, inspectStep } from '../../../src/lib/tools/inspect/inspect.ts';

const masked = { input: '/a%2Fb?token=plumcake&off=5%', base: '', showSecrets: false };
const step = (name, request) => whenLoaded(() => inspectStep({ ...request, step: name }));

test('the two steps give what one inspection does', async () => {
  const both = { ...(await step('summary', masked)), ...(await step('details', masked)) };
  expect(both).toEqual(inspect(masked));
});

test.each([{ showSecrets: true }, { base: 'https://a.example/' }, { input: '/other' }])(
  'details never come from the summary of another request: %j',
  async (change) => {
    await step('summary', { ...masked, ...change });
    const details = await step('details', masked);
    expect(inspect(masked)).toMatchObject(details);
  },
);

test('a secret is found after a name of millions of characters', async () => {
  const input = `https://a.example/?${'a'.repeat(3e6)}${'key'.repeat(1e6)}=1&pwd=plumcake`;
  const { hasSecrets, diagnosis } = await step('summary', { ...masked, input });
  expect(hasSecrets).toBe(true);
  expect(diagnosis.findings.map(({ id }) => id)).toContain('secret');
});
