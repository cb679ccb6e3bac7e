import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { whenLoaded } from '../../../src/lib/base/lazy.ts';
import { assemble } from '../../../src/lib/tools/build/assemble.ts';
import { EMPTY_FORM, formFromLink, linkFromForm } from '../../../src/lib/tools/build/form.ts';
import { readersOf } from '../../../src/lib/tools/build/style-readers.ts';
import { ARRAY_STYLES, OBJECT_STYLES } from '../../../src/lib/tools/build/styles.ts';
import { wellFormedText } from '../arbitraries.ts';

const build = (values, fields) => assemble({ ...EMPTY_FORM, input: JSON.stringify(values), ...fields });
const alarms = ({ diagnosis }) =>
  diagnosis.findings.filter(({ severity }) => severity !== 'note').map(({ id }) => id);

describe('OpenAPI’s styles', () => {
  // The specification's own table of style examples.
  test.each([
    ['repeat', 'color=blue&color=black&color=brown'],
    ['comma', 'color=blue,black,brown'],
    ['space', 'color=blue%20black%20brown'],
    ['pipe', 'color=blue%7Cblack%7Cbrown'],
  ])('an array as %s', (arrays, query) => {
    expect(build({ color: ['blue', 'black', 'brown'] }, { arrays }).url).toBe(`?${query}`);
  });

  test.each([
    ['form', 'R=100&G=200&B=150'],
    ['comma', 'color=R,100,G,200,B,150'],
    ['space', 'color=R%20100%20G%20200%20B%20150'],
    ['pipe', 'color=R%7C100%7CG%7C200%7CB%7C150'],
    ['deep', 'color%5BR%5D=100&color%5BG%5D=200&color%5BB%5D=150'],
  ])('an object as %s', (objects, query) => {
    expect(build({ color: { R: 100, G: 200, B: 150 } }, { objects }).url).toBe(`?${query}`);
  });

  test('an item that holds the delimiter is escaped, and gets a warning', () => {
    const built = build({ a: ['x,y', 'z'] }, { arrays: 'comma' });
    expect([built.url, alarms(built)]).toEqual(['?a=x%2Cy,z', ['json-ambiguous']]);
  });

  test('a link keeps every style', () => {
    for (const arrays of Object.keys(ARRAY_STYLES)) {
      for (const objects of Object.keys(OBJECT_STYLES)) {
        const form = { ...EMPTY_FORM, arrays, objects };
        expect(formFromLink(new Map(Object.entries(linkFromForm(form))))).toEqual(form);
      }
    }
  });

  test.each([
    [{ arrays: 'repeat' }, /^A list in Express, .*Tomcat\. Only the last item in PHP and Rails\.$/],
    [{ arrays: 'brackets' }, /^A list in Express \(extended parser, qs\), PHP and Rails\./],
    [{ arrays: 'indexes' }, /A hash with numbers as keys in Rails/],
    [{ arrays: 'pipe' }, /^One string.*every recorded framework\.$/],
    [{ objects: 'deep' }, /^An object in Express .*PHP and Rails\./],
  ])('says who reads %j', async (choice, pattern) => {
    expect((await whenLoaded(() => readersOf(choice))).readings.join(' ')).toMatch(pattern);
  });
});

describe('URI templates', () => {
  const VARIABLES = {
    who: 'fred',
    half: '50%',
    var: 'value',
    hello: 'Hello World!',
    path: '/foo/bar',
    list: ['red', 'green', 'blue'],
    keys: { semi: ';', dot: '.', comma: ',' },
    v: 6,
    x: 1024,
    y: 768,
    empty: '',
  };
  const expand = (base, values = VARIABLES) =>
    build(
      Object.fromEntries(Object.entries(values).filter(([name]) => new RegExp(`\\b${name}\\b`).test(base))),
      { base },
    );

  // From RFC 6570, sections 3.2.6 to 3.2.9.
  test.each([
    ['{/var:1,var}', '/v/value'],
    ['{/list*,path:4}', '/red/green/blue/%2Ffoo'],
    ['{/keys*}', '/semi=%3B/dot=./comma=%2C'],
    ['{;half}', ';half=50%25'],
    ['{;v,empty,who}', ';v=6;empty;who=fred'],
    ['{;v,bar,who}', ';v=6;who=fred'],
    ['{;hello:5}', ';hello=Hello'],
    ['{;keys}', ';keys=semi,%3B,dot,.,comma,%2C'],
    ['{?x,y,empty}', '?x=1024&y=768&empty='],
    ['{?x,y,undef}', '?x=1024&y=768'],
    ['{?list}', '?list=red,green,blue'],
    ['{?keys*}', '?semi=%3B&dot=.&comma=%2C'],
    ['?fixed=yes{&x}', '?fixed=yes&x=1024'],
  ])('%s', (template, expansion) => expect(expand(template).url).toBe(expansion));

  test('a prefix counts characters, an empty list is undefined, and a stray % is escaped', () => {
    expect(expand('/{a:2}', { a: '😀é😀' }).url).toBe('/%F0%9F%98%80%C3%A9');
    expect(expand('/s{?a}', { a: [] }).url).toBe('/s');
    expect(expand('/{+a}', { a: '5%a b/%C3%A9' }).url).toBe('/5%25a%20b/%C3%A9');
  });

  test('lines are variables too, and the other pairs join the query', () => {
    const built = assemble({
      ...EMPTY_FORM,
      base: 'https://a.test/u/{id}{?tag*}',
      input: 'id=a/b\ntag=x\ntag=y\npage=2',
    });
    expect([built.url, alarms(built), built.request]).toEqual([
      'https://a.test/u/a%2Fb?tag=x&tag=y&page=2',
      [],
      undefined,
    ]);
  });

  test('a base whose braces name nothing in Input is still copied as it is', () => {
    const built = assemble({ ...EMPTY_FORM, base: 'https://a.test/{id}', input: 'q=1' });
    expect([built.url, alarms(built)]).toEqual(['https://a.test/{id}?q=1', ['unencoded-base']]);
  });

  test.each([
    ['/{a}/{b c}', { a: 'x' }, 'position 6'],
    ['/{a}/{b', { a: 'x' }, 'position 6'],
    ['/{a:2}', { a: ['x'] }, 'only text'],
    ['/u/{a}/x', { a: '..' }, 'lead somewhere'],
    ['/{a}', { a: [['x']] }, 'nests further'],
    ['/{a}', { a: '\ud83d' }, 'surrogate'],
  ])('%s with %j is refused', (base, values, reason) => {
    const { url, diagnosis } = build(values, { base });
    expect([url, diagnosis.findings[0].message]).toEqual(['', expect.stringContaining(reason)]);
  });

  test('a variable without a value gets a warning, unless it is an optional parameter', () => {
    expect(alarms(build({ a: 'x' }, { base: '/{a}/{constructor}' }))).toEqual(['template-variable']);
    expect(alarms(build({ a: 'x' }, { base: '/{a}{?b}' }))).toEqual([]);
  });

  test('a parser gets back any value', async () => {
    await fc.assert(
      fc.property(wellFormedText, wellFormedText, (id, q) => {
        const url = new URL(build({ id: `x${id}`, q }, { base: 'https://a.test/{id}{?q}' }).url);
        expect([decodeURIComponent(url.pathname.slice(1)), url.searchParams.get('q')]).toEqual([`x${id}`, q]);
      }),
    );
  });
});

test.each([
  ['/{+path}{?ref}', 'docs/C#.md', ['template-delimiter']],
  ['/{+path}', 'why?.md', ['template-delimiter']],
  ['/{+path}', 'docs?page=2', []],
  ['/{path}{?ref}', 'docs/C#.md', []],
])('%s with %s gets the warnings %j', (base, path, ids) => {
  expect(alarms(build({ path }, { base }))).toEqual(ids);
});

test('a template takes a name with a hyphen, as OpenAPI writes it', () => {
  expect(build({ 'user-id': 'a/b' }, { base: 'https://a.example/u/{user-id}' }).url).toBe(
    'https://a.example/u/a%2Fb',
  );
});

test('a variable that is refused does not make the others missing', () => {
  const built = build({ id: 1, f: { a: { b: 1 } } }, { base: 'https://a.example/u/{id}{?f*}' });
  expect(built.diagnosis.findings.map(({ severity }) => severity)).toEqual(['error']);
});
