import { shellLab } from '@hisn/kit';

export default shellLab({
  generate({ random }) {
    const ids = random.sample(
      Array.from({ length: 90 }, (_, n) => `P${n + 10}`),
      8,
    );
    const missing = random.pick(['upload-token', 'proxy-login', 'drop-address']);
    const tag = random.text(4, 'bcdfgh2345');
    const step = (
      technique: string,
      action: string,
      host: string,
      source: string,
      needs: string[],
      gives: string,
      fix: string,
      creates: string[] = [],
    ) => ({
      id: ids.pop() ?? '',
      technique,
      action,
      host,
      source,
      fix,
      needs,
      gives: [gives],
      creates,
      removes: [...creates],
    });
    const session = step(
      'T1021.001',
      'Open a remote desktop',
      'EXAM-01',
      'logons',
      ['server-login'],
      'server',
      'Allow only the jump host',
    );
    const task = step(
      'T1053.005',
      'Schedule a timestamp',
      'EXAM-01',
      'tasks',
      ['server'],
      'return',
      'Application control',
      [`task-${tag}`, `stamp-${tag}.txt`],
    );
    const account = step(
      'T1136.001',
      'Add a test account',
      'EXAM-01',
      'accounts',
      ['server'],
      'spare-login',
      'Fewer administrators',
      [`user-${tag}`, `profile-${tag}`],
    );
    const copy = step(
      'T1039',
      'Copy the marker files',
      'FS-01',
      'file-access',
      [random.pick(['server', 'desk']), 'share-list'],
      'markers',
      'Access by need',
      [`folder-${tag}`, `index-${tag}.txt`],
    );
    const plan = [
      step('T1078', 'Sign in as the test tutor', 'WS-07', 'logons', ['test-account'], 'desk', 'Require MFA'),
      step('T1135', 'List the shares', 'WS-07', 'processes', ['desk'], 'share-list', 'Restrict file sharing'),
      step('T1552.001', 'Read the planted note', 'FS-01', 'file-access', ['share-list'], 'server-login', 'Use a vault'),
      session,
      task,
      account,
      copy,
      step(
        'T1567.002',
        "Upload to the team's storage",
        'WS-07',
        'proxy',
        ['markers', missing],
        'objective',
        'Limit destinations',
      ),
    ];
    const leftover = random.pick([task, account, copy]).removes.pop() ?? '';
    const blind = random.pick([session, task, account]);
    const all = ['accounts', 'file-access', 'logons', 'processes', 'proxy', 'tasks'];
    const sources = { 'WS-07': all, 'FS-01': all, 'EXAM-01': all.filter((source) => source !== blind.source) };
    const files = {
      'plan.json': JSON.stringify(plan, null, 2),
      'sources.json': JSON.stringify(sources, null, 2),
      'provided.json': JSON.stringify(['test-account', 'test-laptop']),
    };
    const lost = copy.needs.includes('server') ? 4 : 2;
    return {
      scenario: { files },
      facts: { blocked: session.id },
      answers: { missing, blind: blind.id, leftover, lost },
    };
  },
  async solve({ run }, { answer, facts }) {
    const jq = (filter: string) => run(`jq -r '${filter}' plan.json`);
    await answer('missing', await jq(`([.[].needs[]] - [.[].gives[]] - ${await run('cat provided.json')})[]`));
    await answer(
      'blind',
      await jq(
        `${await run('jq -c . sources.json')} as $s | .[] | select((([.source] - $s[.host]) | length) > 0) | .id`,
      ),
    );
    await answer('leftover', await jq('.[] | (.creates - .removes)[]'));
    const plan = JSON.parse(await jq('.')) as { id: string; needs: string[]; gives: string[] }[];
    const lost = plan.filter(({ id }) => id === facts.blocked);
    for (const step of plan) {
      if (lost.some(({ gives }) => gives.some((item) => step.needs.includes(item)))) lost.push(step);
    }
    await answer('lost', String(lost.length - 1));
  },
  /** Forgets what the control team provides. */
  async wrong({ run }, { answer }) {
    await answer('missing', await run(`jq -r '([.[].needs[]] - [.[].gives[]])[0]' plan.json`));
  },
});
