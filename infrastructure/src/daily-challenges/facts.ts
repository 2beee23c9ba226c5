import { join } from 'node:path';
import type { DailyChallengePorts } from '@hisn/application/daily-challenges/ports.ts';
import type { DailyFacts } from '@hisn/domain';
import type { Platform } from '../platform/platform.ts';
import { DAILY_FOLDER } from './read-daily-challenges.ts';

const MOST_REMEMBERED = 200;

/** Everyone has the same facts on a date, so a process runs each script about once a day. */
export function createFacts({ workers, contentFolder }: Platform): DailyChallengePorts['dailyFacts'] {
  const remembered = new Map<string, Promise<DailyFacts>>();
  return (script, id, seed) => {
    const known = remembered.get(seed);
    if (known) return known;
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    const file = join(contentFolder, DAILY_FOLDER, `${script}.ts`);
    const facts = workers.run('daily-challenges.facts', { file, id, seed }, { owner: seed });
    remembered.set(seed, facts);
    facts.catch(() => remembered.delete(seed));
    return facts;
  };
}
