import { flagIn, textBeside, webLab, type WebScenario } from '@hisn/kit';
import { storyOf } from '../../simulations/open-day/story.ts';

const source = (name: string): string => textBeside(import.meta.url, name);
const PORTAL = 'http://portal.nakhal.test';

export default webLab({
  generate({ random, seed, flag }) {
    const { name, site } = storyOf(seed);
    const session = random.text(24, '0123456789abcdef');
    const cookies = [`session=${session}; Domain=nakhal.test; HttpOnly`];
    const alias: WebScenario['hosts'] = { [name]: { app: source('alias.js'), env: { SITE: site } } };
    return {
      scenario: {
        hosts: {
          'safha.test': {
            app: source('hosting.js'),
            sql: 'CREATE TABLE sites (name TEXT PRIMARY KEY, words TEXT); CREATE TABLE visits (site TEXT, cookie TEXT)',
          },
          ...alias,
          'portal.nakhal.test': { app: source('portal.js'), env: { SESSION: session, FLAG: flag } },
        },
        victim: { cookies: { 'portal.nakhal.test': cookies } },
        collector: false,
        goals: { claim: ({ response }) => new URL(response.url).hostname === name && response.status === 200 },
      },
      facts: { name, site },
      answers: { attribute: ['Domain', 'Domain=nakhal.test'], flag },
    };
  },

  async solve({ get, post, jar }, { answer, facts }) {
    await post('/sites', { name: facts.site ?? '', words: 'Held for an authorised test' });
    await get(`http://${facts.name}/`);
    await answer('attribute', /(\w+)=nakhal/.exec((await get(PORTAL)).header('Set-Cookie') ?? '')?.[1]);
    await post(`${PORTAL}/report`, { url: `http://${facts.name}/` });
    const [cookie = ''] = /session=[0-9a-f]{24}/.exec((await get('/')).body) ?? [];
    jar.store('portal.nakhal.test', `${cookie}; Domain=nakhal.test`);
    const flag = flagIn((await get(PORTAL)).body);
    await answer('flag', flag);
    return flag;
  },

  /** Registers the college's own label, to which no record points. */
  async wrong({ get, post }, { facts }) {
    await post('/sites', { name: facts.name?.split('.')[0] ?? '', words: 'Mine' });
    await get(`http://${facts.name}/`);
  },
});
