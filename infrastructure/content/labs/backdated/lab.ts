import { shellLab } from '@hisn/kit';

const DAY = 86_400;
const MARCH = Date.UTC(2026, 2, 1) / 1000;
const FAMILIES = 'pay tax bank leave report shift audit print mail sync'.split(' ');
const JOBS = 'check export import list merge sign stat view clean send index fetch'.split(' ');
const SETTINGS = 'crontab profile hosts rsyslog.conf logrotate.conf bash.bashrc environment fstab'.split(' ');
const STAFF = ['amal', 'badr', 'huda', 'nasser'];
const stamp = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(0, 19).replace('T', ' ');

export default shellLab({
  generate({ random }) {
    const updates = [MARCH - 200 * DAY, MARCH + 2 * DAY, MARCH + 16 * DAY].map((day) => day + 6 * 3600);
    const sessions = Array.from({ length: 60 }, (_, at) => {
      const start = MARCH + Math.floor(at / 3) * DAY + (7 + (at % 3) * 3) * 3600 + random.between(0, 3000);
      const user = random.pick(STAFF);
      return { user, from: `10.8.0.${20 + STAFF.indexOf(user)}`, start, end: start + random.between(2400, 5400) };
    });
    const intrusion = random.pick(sessions.slice(18, 42));
    intrusion.from = `10.8.3.${random.between(100, 200)}`;
    const arrived = intrusion.start + random.between(900, 1200);

    const entry = (path: string, modified: number, changed: number, born: number) => ({
      path,
      modified,
      changed,
      born,
    });
    const programs = FAMILIES.flatMap((family, group) =>
      JOBS.map((job, at) => {
        const installed = Number(updates[group % 3]) + group * 9 + random.between(0, 8);
        const built = installed - (40 + group * 50) * DAY + at * 20;
        return entry(`/usr/bin/${family}-${job}`, built, installed, installed);
      }),
    );
    const first = Number(updates[0]);
    const settings = SETTINGS.map((name, at) =>
      entry(`/etc/${name}`, first - (300 + at) * DAY, first + at, first + at),
    );
    const [planted, model] = [random.pick(programs.slice(0, 60)), random.pick(programs.slice(60))];
    const second = random.pick(settings.slice(0, 3));
    Object.assign(planted, { modified: model.modified, changed: arrived + 4, born: arrived });
    second.changed = arrived + random.between(100, 600);
    const work = sessions.flatMap(({ user, start }, at) =>
      [700, 1000, 1500].map((after) =>
        entry(`/srv/payroll/${user}-${at}-${after / 100}.csv`, start + after, start + after, start + after - 30),
      ),
    );

    const body = [...programs, ...settings, ...work]
      .sort((a, b) => (a.path < b.path ? -1 : 1))
      .map(({ path, modified, changed, born }, at) => {
        const mode = path.startsWith('/usr') ? 'r/rrwxr-xr-x' : 'r/rrw-r--r--';
        const read = MARCH + 20 * DAY + random.between(0, DAY);
        return `0|${path}|${13_000 + at}|${mode}|0|0|${random.between(900, 90_000)}|${read}|${modified}|${changed}|${born}\n`;
      });
    const installs = FAMILIES.map(
      (family, group) =>
        `${stamp(Number(updates[group % 3]) + group * 9 + 8)} status installed ${family}-tools:amd64 2.${group}\n`,
    );
    const files = {
      'disk.body': body.join(''),
      'dpkg.log': installs.sort().join(''),
      'sessions.txt': sessions
        .map(({ user, from, start, end }) => `${stamp(start)} to ${stamp(end).slice(11)} ${user} ${from}\n`)
        .join(''),
    };
    return {
      scenario: { files },
      answers: { program: planted.path, model: model.path, account: intrusion.user, second: second.path },
    };
  },

  async solve({ run }, { answer }) {
    const day = await run(`grep '|/usr' disk.body | awk -F'|' '{print int($10/86400)}' | sort | uniq -u`);
    const [, program, , , , , , , modified, changed] = (
      await run(`awk -F'|' 'int($10/86400) == ${day}' disk.body | grep /usr`)
    ).split('|');
    await answer('program', program);
    await answer('model', await run(`grep '|${modified}|' disk.body | cut -d'|' -f2 | grep -vx ${program}`));
    const time = await run(`date -u -d @${changed} '+%Y-%m-%d %H:%M:%S'`);
    await answer(
      'account',
      (await run('cat sessions.txt'))
        .split('\n')
        .findLast((line) => line < time)
        ?.split(' ')[4],
    );
    await answer(
      'second',
      await run(`awk -F'|' '$10 > ${changed} && $10 < ${changed} + 900 && $9 != $10 {print $2}' disk.body`),
    );
  },

  /** Trusts the modification time. */
  async wrong({ run }, { answer }) {
    await answer('program', await run(`grep '|/usr' disk.body | sort -t'|' -k9,9n | tail -1 | cut -d'|' -f2`));
  },
});
