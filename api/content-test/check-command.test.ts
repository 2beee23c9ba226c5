import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readModules } from '@hisn/infrastructure/learning/read-modules.ts';
import { writeModule } from '@hisn/infrastructure/learning/write-module.ts';
import { BUNDLED_CONTENT } from '@hisn/infrastructure/platform/package-root.ts';
import { hisn } from '../test/site/test-site.ts';
import { EVERY_KIND, moduleFiles, reading, writeFiles } from '../test/learning/lesson-files.ts';

const root = mkdtempSync(join(tmpdir(), 'hisn-content-'));
afterAll(() => rmSync(root, { recursive: true }));

function folderOf(files) {
  const folder = mkdtempSync(join(root, 'case-'));
  writeFiles(folder, files);
  return folder;
}

async function check(files, ...args) {
  const folder = folderOf(files);
  const { status, json } = await hisn(['content', 'check', folder, '--json', ...args]);
  const found = json.problems.map(({ file, line, message }) => `${relative(folder, file)}:${line ?? ''} ${message}`);
  return { status, json, found };
}

const documentsIn = async (folder) => (await readModules(folder)).items.map(({ id, document }) => ({ id, document }));
const plain = reading('one');
const withText = (en, ar = 'نصّ.') => ({ en: `${plain.en}\n${en}\n`, ar: `${plain.ar}\n${ar}\n` });
const quizOf = (options) => {
  const questions = options.map(
    (lines, index) => `### Q {#q${index}}\n\n${lines.map((line) => `- ${line}\n  > x`).join('\n')}`,
  );
  return withText(...Array(2).fill(`## Quiz {#quiz quiz}\n\n${questions.join('\n\n')}`));
};
const LONG =
  'A router reads the destination address of each packet, looks it up in a table of known networks, and passes the packet one hop nearer to the machine that it is meant for.';
const LONG_AR =
  'يقرأ الموجّه عنوان الوجهة في كلّ حزمة، ثم يبحث عنه في جدول الشبكات المعروفة، ويمرّر الحزمة خطوة نحو الجهاز المقصود.';

it('passes a sound module, and counts it', async () => {
  const { status, json, found } = await check(moduleFiles('ports', EVERY_KIND));
  expect([status, found]).toEqual([0, []]);
  expect(json).toMatchObject({
    modules: [{ id: 'ports', sections: 2, questions: 5 }],
    challenges: [],
    labs: [],
    simulations: [],
  });
});

it('passes the built-in modules and the nine paths', async () => {
  const paths =
    'networking-fundamentals operating-systems ethical-hacking red-teaming blue-teaming cloud-security threat-intelligence threat-hunting bug-bounty'.split(
      ' ',
    );
  const { json } = await hisn([
    'content',
    'check',
    '--json',
    '--only',
    'intro-to-cybersecurity',
    'os-concepts',
    ...paths,
  ]);
  expect(json.problems).toEqual([]);
  expect(json.paths.map(({ id }) => id)).toEqual(paths);
});

// prettier-ignore
it.each([
  ['a missing file', { 'modules/a/module.yml': '', 'modules/a/en.md': plain.en }, /a\/ar.md: This file is missing/],
  ['a missing section', moduleFiles('a', { en: reading('one', 'two').en, ar: plain.ar }), /en.md:7 .*"two" is missing from the Arabic/],
  ['a shortened translation', moduleFiles('a', withText(LONG)), /ar.md:5 Part of the translation is missing/],
  ['a paragraph left in English', moduleFiles('a', withText(LONG, LONG)), /ar.md:7 .*not been translated/],
  ['a heading with no id', moduleFiles('a', withText('## More')), /en.md:7 End a section’s heading/],
  ['a misspelt field', moduleFiles('a', plain, 'tier: free\nminuts: 5'), /module.yml:2 .*minuts/],
  ['broken YAML', moduleFiles('a', plain, 'tier: free\ntier: free'), /module.yml:2 Map keys must be unique/],
  ['an unknown skill', moduleFiles('a', plain, 'skills:\n  - linux\n  - magic'), /module.yml:3 skills.1/],
  ['a malformed tag', moduleFiles('a', plain, 'tags: [T12]'), /module.yml:1 tags.0: Use a NICE/],
  ['an unknown path', moduleFiles('a-1', plain, 'path: nowhere'), /no path "nowhere"/],
  ['an unknown lab', moduleFiles('a', withText('## L {#l lab=gone}', '## م {#l}')), /en.md:7 There is no lab "gone"/],
  ['a broken link', moduleFiles('a', withText('[x](/learn/gone)')), /en.md:7 The link "\/learn\/gone" leads to nothing/],
  ['an outside image', moduleFiles('a', withText('![x](https://example.org/a.png)')), /en.md:7 .*will not show/],
  ['a faulty diagram', moduleFiles('a', withText('```diagram\nsequence: S\nA -> B\n```')), /en.md:9 Write "A -> B: message"/],
  ['an open fence', moduleFiles('a', withText('```sh\nls')), /en.md:7 This code block is never closed/],
  ['a broken prerequisite', moduleFiles('a', plain, 'prerequisites: [gone]'), /module.yml:1 The prerequisite "gone"/],
  ['a cycle', { ...moduleFiles('a', plain, 'prerequisites: [b]'), ...moduleFiles('b', plain, 'prerequisites: [a]') }, /cycle: a → b → a/],
  ['a near duplicate', { ...moduleFiles('a', withText(LONG, LONG_AR)), ...moduleFiles('b', withText(LONG.replace('known', 'nearby'), LONG_AR)) }, /b\/en.md:7 .*nearly repeats .*a\/en.md:7/],
  ['keys that disagree', moduleFiles('a', { ...EVERY_KIND, ar: EVERY_KIND.ar.replace('[ ] FTP', '[x] FTP') }), /ar.md:26 The answers differ/],
  ['no right option', moduleFiles('a', quizOf([['[ ] a', '[ ] b']])), /en.md:9 .*Mark one option as right/],
  ['biased positions', moduleFiles('a', quizOf(Array(4).fill(['[ ] a', '[x] b', '[ ] c']))), /option 2 in 4 of 4/],
  ['biased lengths', moduleFiles('a', quizOf([0, 1, 2, 3].map((at) => ['[ ] a', '[ ] b', '[ ] c'].toSpliced(at, 0, '[x] long')))), /longest English option in 4 of 4/],
  ['a syllabus of the wrong size', { 'paths/p/path.yml': ['title', 'description', 'welcome'].map((key) => `${key}: { en: a, ar: ب }\n`).join('') + 'planned: 2', 'paths/p/syllabus.yml': '[]' }, /lists 0 modules, and path.yml plans 2/],
  ['a bank with no questions', { 'banks/b/en.md': '# B', 'banks/b/ar.md': '# ب' }, /This bank has no questions/],
  ['a folder with no content', { 'notes.txt': '' }, /There is no content here/],
])('catches %s', async (_, files, expected) => {
  const { status, found } = await check(files);
  expect(found).toContainEqual(expect.stringMatching(expected));
  expect(status).toBe(1);
});

it('checks only what it is asked to', async () => {
  const files = {
    ...moduleFiles('good', withText('[x](/learn/os-concepts)')),
    ...moduleFiles('bad', plain, 'tier: gold'),
  };
  expect((await check(files, '--only', 'good')).found).toEqual([]);
  expect((await check(files, '--only', 'bad')).status).toBe(1);
  expect((await check(files, '--only', 'typo')).found).toEqual([': Nothing here has the id "typo".']);
});

it('reads files as Windows editors save them', async () => {
  const crlf = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const saved = moduleFiles(
    'a',
    { en: crlf(EVERY_KIND.en), ar: Buffer.from(crlf(EVERY_KIND.ar), 'utf16le') },
    crlf('minutes: 5\n'),
  );
  const clean = await documentsIn(folderOf(moduleFiles('a', EVERY_KIND, 'minutes: 5\n')));
  expect(clean).toHaveLength(1);
  expect(await documentsIn(folderOf(saved))).toEqual(clean);
  const marked = EVERY_KIND.ar.replaceAll('### ', '\u200f###\u00a0').replaceAll('- [', '-\u00a0[');
  expect(await documentsIn(folderOf(moduleFiles('a', { ...EVERY_KIND, ar: marked }, 'minutes: 5')))).toEqual(clean);
});

it('writes every module back to files that read the same', async () => {
  const modules = [
    ...(await documentsIn(BUNDLED_CONTENT)),
    ...(await documentsIn(folderOf(moduleFiles('zz-3', EVERY_KIND)))),
  ];
  const written = modules.flatMap(({ id, document }) =>
    Object.entries(writeModule(id, document)).map(([name, text]) => [`modules/${id}/${name}`, text]),
  );
  expect(await documentsIn(folderOf(Object.fromEntries(written)))).toEqual(modules);
});

it('passes the examples of the manual', async () => {
  const manual = readFileSync(new URL('../../docs/authoring.md', import.meta.url), 'utf8');
  const [facts, en, ar, questions, diagrams] = [...manual.matchAll(/^(`{3,})(?:yaml|markdown)\n([^]*?)^\1$/gm)].map(
    (match) => match[2],
  );
  const more = `## More {#more}\n\n${diagrams}\n## Quiz {#again quiz}\n\n${questions}`;
  const { json, found } = await check({
    ...moduleFiles('first', { en, ar }, facts),
    ...moduleFiles('rest', { en: `# A\n${more}`, ar: `# ب\n${more}` }),
  });
  expect(json.modules.map((module) => module.questions)).toEqual([1, 4]);
  expect(found.filter((problem) => !/^modules\/rest\/ar.md.*(one language|translated)/.test(problem))).toEqual([]);
});
