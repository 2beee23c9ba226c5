import { createHmac } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { hash } from '@node-rs/bcrypt';
import { writeZip } from '@hisn/infrastructure/archives/write-zip.ts';

async function ctfdHash(password) {
  const salt = Buffer.alloc(16);
  const key = createHmac('sha256', '.'.repeat(22)).update(password).digest('base64');
  return `$bcrypt-sha256$v=2,t=2b,r=4$${'.'.repeat(22)}$${(await hash(key, 4, salt)).slice(-31)}`;
}

/** A small event in users mode, as SQLite would export it. */
export async function ctfdTables(name) {
  const password = await ctfdHash('old password');
  const user = (id, who, rest) => ({
    id,
    name: who,
    email: `${who}@${name}.example`,
    password,
    type: 'user',
    verified: true,
    ...rest,
  });
  const at = (id, user_id, second) => ({ id, user_id, date: `2025-05-01T10:00:${second}` });
  const solves = [
    [1, 3, 1, '01.000200'],
    [2, 2, 1, '01.000100'],
    [3, 4, 2, '02'],
    [4, 2, 2, '03'],
    [5, 3, 2, '04'],
  ];
  return {
    config: [
      { key: 'ctf_name', value: name },
      { key: 'user_mode', value: 'users' },
    ],
    challenges: [
      { id: 1, name: 'Gate', category: 'misc', type: 'standard', state: 'visible', value: 100 },
      {
        id: 2,
        name: 'Gate',
        type: 'standard',
        state: 'visible',
        value: 450,
        function: 'linear',
        initial: 500,
        decay: 50,
        minimum: 0,
        requirements: '{"prerequisites": [1]}',
      },
    ],
    flags: [1, 2].map((challenge_id) => ({ challenge_id, type: 'static', content: 'yes' })),
    hints: [{ id: 9, challenge_id: 1, content: 'Say yes.', cost: 10 }],
    files: [{ challenge_id: 1, location: 'ab/clue.txt' }],
    users: [
      user(1, 'root', { type: 'admin', hidden: true }),
      user(2, 'huda'),
      user(3, 'salim'),
      user(4, 'cheat', { banned: true }),
    ],
    submissions: solves.map(([id, who, challenge_id, second]) => ({
      ...at(id, who, second),
      challenge_id,
      type: 'correct',
      provided: 'yes\0',
    })),
    solves: solves.map(([id, user_id, challenge_id]) => ({ id, user_id, challenge_id })),
    awards: [
      { ...at(1, 2, '00.1'), name: 'Hint 9', category: 'hints', value: -10 },
      { ...at(2, 2, '05'), name: 'Kind', value: 10 },
    ],
    unlocks: [{ ...at(1, 2, '00.2'), target: 9, type: 'hints' }],
    pages: [{ id: 1 }],
    teams: [],
  };
}

export function packExport(name, tables) {
  const entries = Object.entries(tables).map(([table, results]) => [
    `db/${table}.json`,
    results.length ? JSON.stringify({ results }) : '',
  ]);
  const all = [...entries, ['uploads/ab/clue.txt', 'clue']].map(([path, content]) => ({
    path: `${name}/${path}`,
    content,
  }));
  return buffer(writeZip(all, new Date()));
}
