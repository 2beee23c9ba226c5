import { localize } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import { challengeKind } from '../challenges/challenge.ts';
import type { FileReply } from '../contract/endpoint.ts';
import type { Ports } from '../ports.ts';
import { dateOf } from './describe.ts';
import { entriesOf, nameOf, trueScores } from './scores.ts';
import { visitAsHost } from './visit.ts';

const HEADER = {
  en: ['Rank', 'Name', 'Bracket', 'Players', 'Score', 'Solves', 'Hints and awards', 'Last scored', 'Disqualified'],
  ar: ['الترتيب', 'الاسم', 'الشريحة', 'اللاعبون', 'النتيجة', 'الحلول', 'التلميحات والمكافآت', 'آخر تسجيل', 'مستبعد'],
};

/** One line for each team, those without a rank last, and a column for each challenge. */
export const exportResults =
  (ports: Ports) =>
  async (host: Learner, { id }: { id: string }): Promise<FileReply> => {
    const { snapshot, roster, settings } = await visitAsHost(ports, host, id);
    const { language } = host;
    const scores = trueScores(snapshot);
    const ranks = new Map(scores.standings.map((standing) => [standing.teamId, standing]));
    const titleOf = (challengeId: string): string => {
      const challenge = ports.catalog.shelf(challengeKind).find(challengeId);
      return challenge ? localize(challenge.title, language) : challengeId;
    };
    const rows = [...roster.teams.values()]
      .sort((a, b) => (ranks.get(a.id)?.rank ?? 1e9) - (ranks.get(b.id)?.rank ?? 1e9))
      .map((team) => {
        const [standing, entries] = [ranks.get(team.id), entriesOf(snapshot, team.id)];
        const solves = new Map(
          entries.filter(({ kind }) => kind === 'solve').map((each) => [each.challengeId, scores.pointsFor(each)]),
        );
        return [
          ...[standing?.rank ?? null, nameOf(team, language), team.bracket],
          team.members.map(({ username }) => username).join(', '),
          ...[standing?.score ?? 0, solves.size, entries.reduce((sum, { value }) => sum + value, 0)],
          dateOf(standing?.lastAt ?? null),
          team.standing === 'disqualified' ? team.reason : null,
          ...settings.challenges.map((terms) => solves.get(terms.id) ?? null),
        ];
      });
    const header = [...HEADER[language], ...settings.challenges.map((terms) => titleOf(terms.id))];
    return ports.spreadsheets.write({ name: `${id}-results`, language, rows: [header, ...rows] }, 'csv');
  };
