import * as fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { whenLoaded } from '../../../src/lib/base/lazy.ts';
import { journeyOf } from '../../../src/lib/figures/journey/journey.ts';
import { APPLICATIONS, CLIENTS, PROXIES } from '../../../src/lib/runtimes/servers/catalogue.ts';
import { changesBetween } from '../../../src/lib/runtimes/servers/changes.ts';
import { describeDisagreement } from '../../../src/lib/runtimes/servers/disagreement.ts';
import { nestedReadings } from '../../../src/lib/runtimes/servers/nested.ts';
import { decodeLeniently, splitTarget } from '../../../src/lib/runtimes/servers/paths.ts';
import { forward } from '../../../src/lib/runtimes/servers/run.ts';
import { inspect } from '../../../src/lib/tools/inspect/inspect.ts';
import { compareServers } from '../../../src/lib/tools/servers/servers.ts';
import { trace } from '../../../src/lib/tools/trace/trace.ts';
import { randomInputs } from '../../../scripts/record/servers/inputs.ts';

beforeAll(() => whenLoaded(() => nestedReadings('a[b]=1')));

const compare = (input, withCures = false) => compareServers({ input, withCures });
const rowOf = (rows, name) => rows.find(({ names }) => names.some((product) => product.name === name));
const awkward = fc.string({
  unit: fc.oneof(
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    fc.constantFrom(...'/%;.?&#+,[] ab\\\ud83d', '%2F', '..', '%25'),
  ),
  maxLength: 12,
});

describe('one request through every product', () => {
  test.each([
    'GET /files/a%2Fb HTTP/1.1',
    'shop.example/files/a%2Fb',
    "curl 'https://a.example/files/a%2Fb'",
  ])('takes the target out of %s', (input) => {
    expect(compare(input).target).toBe('/files/a%2Fb');
  });

  test('groups equal results, and names a variant only where it matters', () => {
    const { proxies, paths, route } = compare('/files/a%2Fb');
    expect(route).toBe('/files/{id}');
    expect(proxies.map(({ effect, text }) => [effect, text])).toEqual([
      ['kept', '/files/a%2Fb'],
      ['changed', '/files/a/b'],
      ['refused', '404'],
    ]);
    expect(proxies[2].names).toEqual([{ id: 'apache', name: 'Apache', variants: ['default'] }]);
    expect(rowOf(paths, 'Express')).toMatchObject({ effect: 'kept', values: [['id', 'a/b']] });
    expect(rowOf(paths, 'Express').names[0].variants).toEqual([]);
    expect(rowOf(paths, 'Flask')).toMatchObject({ effect: 'refused', text: '404' });
    expect(rowOf(paths, 'PHP').effect).toBe('changed');
  });

  test('says how it read the input', () => {
    expect(compare(' https://example.com/a b?q=é#top')).toMatchObject({ target: '/a%20b?q=%C3%A9' });
    expect(compare('https://example.com/a b#top').assumptions).toHaveLength(3);
    expect(compare('a/b').assumptions).toEqual(['A slash was put in front.']);
  });

  test('every product keeps a plain request', () => {
    const { proxies, paths, queries } = compare('/api/v1.2/users/7?page=2', true);
    expect([...proxies, ...paths, ...queries].filter(({ effect }) => effect !== 'kept')).toEqual([]);
  });

  test('says so where it cannot answer', () => {
    expect(compare(`/${'a'.repeat(2000)}`).proxies).toMatchObject([
      { effect: 'unknown', why: expect.stringContaining('2,000') },
    ]);
  });

  test('accounts for every product, whatever is typed', async () => {
    await fc.assert(
      fc.property(awkward, (input) => {
        const { proxies, paths } = compare(input);
        const count = (rows) => new Set(rows.flatMap(({ names }) => names.map(({ id }) => id))).size;
        expect([count(proxies), count(paths)]).toEqual([5, 11]);
      }),
    );
  });

  test('a proxy is said to change a request exactly when its decoded segments or its pairs differ', async () => {
    const meaning = (target) => {
      const [path, query = ''] = splitTarget(target);
      return JSON.stringify([path.split('/').map(decodeLeniently), [...new URLSearchParams(`?${query}`)]]);
    };
    for (const target of await randomInputs('proxies')) {
      for (const proxy of PROXIES.filter(({ id }) => id !== 'nginx-prefix')) {
        const { kind, target: passed } = forward(proxy, target);
        if (kind !== 'sent') continue;
        expect(changesBetween(target, passed).length > 0, `${proxy.id} ${target} ${passed}`).toBe(
          meaning(target) !== meaning(passed),
        );
      }
    }
  });
});

describe('a value’s journey', () => {
  const trip = (value, chain, place = 'segment', isRaw = false) => {
    const [client, proxy, application] = chain.split(' ');
    return { value, place, isRaw, client, proxy, application };
  };

  test.each([
    [trip('a/b', 'fetch nginx-uri express'), 'proxy', 'fetch nginx express'],
    [trip('a/b', 'requests apache django'), 'proxy', 'requests apache-nocanon django-rest'],
    [trip('a/b', 'httpx haproxy aspnet'), 'application', 'httpx haproxy aspnet-replace'],
    [trip('a;b', 'okhttp nginx-rewrite tomcat'), 'proxy', 'okhttp nginx tomcat'],
    [trip('100%', 'fetch apache-nodecode express'), 'proxy', 'fetch apache-nocanon express'],
    [trip('café', 'fetch caddy next'), 'application', 'fetch caddy next-decoded'],
    [trip('a@b.c', 'curl nginx rails'), 'application', 'curl nginx rails-dots'],
    [trip('x,y', 'axios nginx flask', 'list'), 'application', 'axios-repeat nginx flask'],
    [trip('x,y', 'fetch nginx fastapi', 'list'), 'client', 'fetch-pairs nginx fastapi'],
    [trip('x,y', 'qs nginx rails', 'list'), 'application', 'qs-brackets nginx rails'],
    [trip('+49', 'okhttp traefik tomcat', 'query', true), 'client', 'okhttp traefik tomcat'],
  ])('%j goes wrong at the %s, and is cured as %s', (given, role, cured) => {
    const { hops, culprit, cures } = journeyOf(given);
    expect(hops[culprit].role).toBe(role);
    expect(cures[0].trip).toEqual(trip(given.value, cured, given.place));
  });

  test('blames a proxy whose other spelling the application misreads', () => {
    const { hops, culprit } = journeyOf(trip('a;b', 'fetch apache tomcat'));
    expect(hops[culprit].role).toBe('proxy');
  });

  test('does not call a slash intact where the handler gets one whole path', () => {
    expect(journeyOf(trip('a/b', 'fetch nginx php')).verdict.is).toBe('warning');
  });

  test('says what to do where no setting helps', () => {
    expect(journeyOf(trip('..', 'fetch nginx express'))).toMatchObject({
      cures: [],
      instead: { trip: { place: 'query' } },
    });
    expect(journeyOf(trip('x,y', 'requests nginx php', 'list')).instead.advice).toContain('JSON');
  });

  const idOf = (setups) => fc.constantFrom(...setups.map(({ id }) => id));
  const trips = fc.record({
    value: awkward,
    place: fc.constantFrom('segment', 'query', 'list'),
    isRaw: fc.boolean(),
    client: idOf(CLIENTS),
    proxy: fc.oneof(idOf(PROXIES), fc.constant('')),
    application: idOf(APPLICATIONS),
  });

  test('every fault has a cure that works or other advice, and a cure that is a setting says what it exposes', async () => {
    await fc.assert(
      fc.property(trips, (given) => {
        const { verdict, cures, instead } = journeyOf(given);
        if (verdict.is === 'error') expect(cures.length > 0).toBe(!instead);
        for (const { trip: cured, remedies } of cures) {
          expect(['ok', 'warning']).toContain(journeyOf(cured).verdict.is);
          const swaps = ['client', 'proxy', 'application'].filter((role) => cured[role] !== given[role]);
          expect(remedies.filter(({ exposes }) => exposes)).toHaveLength(swaps.length);
        }
      }),
      { numRuns: 400 },
    );
  });

  test('an encoded query value is never damaged', async () => {
    await fc.assert(
      fc.property(trips, (given) => {
        expect(['ok', 'note']).toContain(journeyOf({ ...given, place: 'query', isRaw: false }).verdict.is);
      }),
      { numRuns: 400 },
    );
  });
});

describe('trace names the products', () => {
  const likeliest = async (sent, received) =>
    (await whenLoaded(() => trace({ sent, received }))).explanations[0];

  test.each([
    ['/relay/ws://host/x', '/relay/ws:/host/x', 'Slashes merged', /nginx.*Apache.*Traefik/],
    ['ws://host/x', 'ws:/host/x', 'Slashes merged', /nginx.*Apache.*Traefik/],
    ['/p/acme%2Fbilling', '/p/acme/billing', 'A proxy decoded the path', /^nginx \(proxy_pass with a URI/],
    ['https://a.example/p/a%2Fb?q=1', 'https://a.example/p/a/b?q=1', 'A proxy decoded the path', /nginx/],
    ['/api/a%2Fb//c', '/api/a/b/c', 'A proxy decoded the path; Slashes merged', /nginx/],
    ['/p/g%2Fa/x/../b', '/p/g/a/b', 'A proxy decoded the path; Dot segments followed', /nginx/],
    ['/p/g%2Fa/../b', '/p/b', 'Dot segments followed', /Traefik/],
    ['/a/x/%2e%2e/b', '/a/b', 'Dot segments followed', /nginx.*Traefik/],
    ['/cart;jsessionid=1/pay', '/cart/pay', 'Cut at «;» by the servlet container', /^Tomcat$/],
    ['/s?q=a;b', '/s?q=a&b', 'A proxy turned «;» into «&»', /^Traefik$/],
  ])('%s arriving as %s', async (sent, received, title, products) => {
    expect(await likeliest(sent, received)).toMatchObject({
      title,
      steps: [{ products: expect.stringMatching(products) }],
    });
  });

  test.each([
    ['ana@example.com', 'ana@example', 'Rails'],
    ['a/b c', 'a%2Fb c', 'ASP.NET Core'],
    ['Jo Lee', 'Jo%20Lee', 'Next.js (App Router page)'],
    ['+49', ' 49', ''],
  ])('the parameter %s arriving as %s', async (sent, received, frameworks) => {
    expect((await likeliest(sent, received)).frameworks).toBe(frameworks);
  });
});

describe('the inspector', () => {
  const noteOn = async (input) =>
    (await whenLoaded(() => inspect({ input, base: '', showSecrets: false }))).diagnosis.findings.find(
      ({ message }) => / by (nginx|Apache|Tomcat|Next)/.test(message),
    );

  test.each([
    [
      'https://example.com/files/a%2Fb',
      /400 by Tomcat/,
      /404 by Apache \(default\), Flask, Django and FastAPI/,
      /Changed by nginx/,
    ],
    ['https://example.com/a;v=2/b', /Changed by Tomcat: it removes/],
    [
      'GET /relay/ws://host/x HTTP/1.1',
      /Redirected with 308 by Next.js/,
      /Changed by nginx.*Traefik.*merges slashes/,
    ],
    ['https://example.com/a|b', /400 by Tomcat/],
    ['https://example.com/a//b', /Changed by nginx/],
    ['/a/../b', /Changed by .*follows dot segments/],
    ['https://example.com/a/%2e%2e/b', /Changed by .*follows dot segments/],
    ['https://example.com/50%/b', /400 by nginx/],
  ])('says who rejects or changes %s', async (input, ...patterns) => {
    const { severity, message } = await noteOn(input);
    expect(severity).toBe('note');
    for (const pattern of patterns) expect(message).toMatch(pattern);
  });

  const onServers = async (path) =>
    (await whenLoaded(() => inspect({ input: `https://example.com${path}`, base: '', showSecrets: false })))
      .onServers;

  test.each([
    ['/u/jo%40x.io', /Changed by Rails: it takes the text after the dot.*Changed by Next.js/],
    ['/files/a.tar.gz', /Rejected with 404 by Rails/],
    ['/caf%E9', /Rejected with 400 by Express, Fastify, Tomcat and Rails/],
    ['/a b', /Changed by Next.js/],
  ])('mentions who changes the everyday path %s', async (path, pattern) => {
    expect(await onServers(path)).toMatch(pattern);
  });

  test('names the products for every path that one of them rejects or changes', async () => {
    const segment = fc.string({
      unit: fc.constantFrom(...'abZ09_~-.+@;|,', '%20', '%2F', '%41', '%C3%A9'),
      maxLength: 4,
    });
    await fc.assert(
      fc.asyncProperty(fc.array(segment, { maxLength: 3 }), async (segments) => {
        const { pathname } = new URL(`https://example.com/${segments.join('/')}`.replaceAll('|', '%7C'));
        expect((await onServers(pathname)) ?? '').toBe(describeDisagreement(pathname));
      }),
      { seed: 12, numRuns: 400 },
    );
  });

  test.each(['https://example.com/a%20b/c.html?next=%2F;x', 'file:///a%2Fb//c', 'mailto:a;b@example.com'])(
    'has no finding about servers for %s',
    async (input) => expect(await noteOn(input)).toBeUndefined(),
  );

  test.each([
    ['filter[price][gte]=10', [['qs, PHP, Rails', '{"filter":{"price":{"gte":"10"}}}']]],
    ['a%5B%5D=1&a%5B%5D=é', [['qs, PHP, Rails', '{"a":["1","é"]}']]],
    [
      'a[0]=x&a[1]=y',
      [
        ['qs, PHP', '{"a":["x","y"]}'],
        ['Rails', '{"a":{"0":"x","1":"y"}}'],
      ],
    ],
  ])('shows %s as a nested value', (query, expected) => {
    expect(nestedReadings(query).map(({ readers, text }) => [readers.join(', '), text])).toEqual(expected);
  });
});
