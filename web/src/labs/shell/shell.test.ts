import { Bash } from 'just-bash/browser';
import { expect, test } from 'vitest';
import { ShellSession } from '@hisn/domain';
import { completionOf, LineEditor, splitKeys, wordAtEnd } from './line-editor.ts';

const view = {
  ...{ hostname: 'box', cwd: '/home/user', env: {}, banner: '' },
  entries: {
    '/home/user/my notes.txt': { bytes: 'one\ntwo\n' },
    '/home/user/music': {},
    '/home/user/.key': { bytes: 'k' },
  },
  goals: {
    counted: { ran: '\\bwc\\b', printsOnly: '2' },
    tidied: { files: { '/home/user/.key': { absent: true }, '/tmp/key': { equals: 'k' } } },
  },
};
const open = (work) => ShellSession.open((options) => new Bash(options), view, work);

test('a goal needs every one of its conditions', async () => {
  const shell = await open();
  const goals = [];
  for (const line of ['echo 2', 'wc -l < .key', 'cat my* | wc -l', 'cp .key /tmp/key', 'rm .key']) {
    goals.push((await shell.run(line)).goals);
  }
  expect(goals).toEqual([[], [], ['counted'], [], ['tidied']]);
});

test('files, links, variables and the folder carry over to a new session', async () => {
  const { work } = await (await open()).run('rm .key; cd music; echo ff00 | xxd -r -p > raw; ln -s raw link; WHO=مريم');
  const shell = await open(JSON.parse(JSON.stringify(work)));
  const { stdout } = await shell.run('pwd; xxd -p link; echo $WHO; ls -A ..; history | wc -l');
  expect(stdout).toBe('/home/user/music\nff00\nمريم\nmusic\nmy notes.txt\n2\n');
});

test('a file that is too large to keep is named', async () => {
  const { unkept, work } = await (await open()).run('seq 90000 > big; echo hi > small');
  expect([unkept, Object.keys(work.changes)]).toEqual([['/home/user/big'], ['/home/user/small']]);
});

test('there is no command that reaches a network', async () => {
  const shell = await open();
  for (const name of ['curl', 'wget', 'nc', 'js-exec']) expect((await shell.run(name)).exitCode).toBe(127);
});

test.each([
  [`echo 'a|b' | awk -F'|' '{ print $2 }'`, 'b'],
  [`echo 10.8.4.9 | awk -F . '$3 == 4'`, '10.8.4.9'],
  [`echo 'root:$6$salt' | awk -v FS='$' -v OFS=, '{ print $2, $3 }'`, '6,salt'],
  [`echo 'a|b' | awk 'BEGIN { FS = OFS = "|" } { print $2, $1 } # swapped'`, 'b|a'],
  [`echo 10.8.4.9 | awk -F. '{ print $1 FS $2, split($0, parts, FS) }'`, '10.8 4'],
  [`echo 'a|b' | awk -F'|' '{ OFS = FS; print $2, $1 }'`, 'b|a'],
  [`echo 'FS-01|8' | awk -F'|' '/FS-01/ && $1 ~ /^FS/ { print "FS" FS $2 / 2 FS $2 / 4 }'`, 'FS|4|2'],
  [`echo 'a b' | awk '{ print $2 FS $1 }'`, 'b a'],
  [`echo a1b2c | awk -F'1|2' '{ print NF }'`, '3'],
  [`awk '{ print NR }' my*`, '1\n2'],
  [`echo '{"host":"a"}' | jq '{a: [7]} as $s | $s[.host][0]'`, '7'],
  [`jq -nr --arg text '$s[.a]' '$text + " $s[.b]"'`, '$s[.a] $s[.b]'],
])('%s prints what it does on Linux', async (line, printed) => {
  expect(await (await open()).run(line)).toMatchObject({ stdout: `${printed}\n`, stderr: '' });
});

test('it waits for the rest of an unfinished command', async () => {
  const shell = await open();
  const unfinished = ['echo "a', 'ls |', 'if true; then', 'for a in b; do', 'cat <<END\na'];
  expect([...unfinished, 'ls', 'fi', 'cat <<END\na\nEND'].filter((text) => shell.needsMore(text))).toEqual(unfinished);
});

test.each([
  ['cat my', '\\ notes.txt '],
  ['cat my\\ n', 'otes.txt '],
  ['cd ~/mu', 'sic/'],
  ['cat m', ''],
  ['ls | sha25', '6sum '],
])('Tab after %j adds %j', async (typed, added) => {
  const { word, isCommand } = wordAtEnd(typed);
  expect(completionOf(word, await (await open()).complete(word, isCommand))).toBe(added);
});

test.each([
  ['ac\x1b[Db', 'abc'],
  ['s -l\x01l\x05a', 'ls -la'],
  ['one two  \x17', 'one '],
  ['a😀\x7f', 'a'],
  ['\u2066ls\u2069', 'ls'],
  ['draft\x1b[A\x1b[A\x1b[A', 'first'],
  ['draft\x1b[A\x1b[B', 'draft'],
])('the keys %j leave %j', (keys, line) => {
  const editor = new LineEditor();
  for (const key of splitKeys(keys)) editor.press(key, ['first', 'second']);
  expect(editor.line).toBe(line);
});
