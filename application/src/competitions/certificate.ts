import { displayName, hasFinalResults, localize, Refusal } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import { drawLetterhead, MUTED, writer } from '../certificates/letterhead.ts';
import type { FileReply } from '../contract/endpoint.ts';
import type { Limit } from '../platform/ports.ts';
import { writeMoment } from '../platform/write-moment.ts';
import type { Ports } from '../ports.ts';
import { siteSettings } from '../settings/site-settings.ts';
import { isPractice } from './competition.ts';
import { trueScores } from './scores.ts';
import { teamOf, visitCompetition } from './visit.ts';

const PRINTS: Limit = { name: 'participation-prints', max: 10, windowSeconds: 60 };
const QR_SIZE = 80;

const WORDS = {
  en: {
    heading: 'Certificate of Participation',
    awarded: 'This is to certify that',
    played: 'took part in the capture-the-flag competition',
    team: (name: string) => `as a member of ${name}`,
    place: (rank: number, total: number, score: number) => `Place ${rank} of ${total}, with a score of ${score}`,
    results: 'Scan for the results',
  },
  ar: {
    heading: 'شهادة مشاركة',
    awarded: 'تُمنح هذه الشهادة إلى',
    played: 'تقديرًا للمشاركة في مسابقة التقاط العلَم',
    team: (name: string) => `ضمن الفريق: ${name}`,
    place: (rank: number, total: number, score: number) => `المركز ${rank} من ${total}، والنتيجة ${score}`,
    results: 'امسح الرمز لعرض النتائج',
  },
};

export const printParticipation =
  (ports: Ports) =>
  async (learner: Learner, { id }: { id: string }): Promise<FileReply> => {
    const visit = await visitCompetition(ports, learner, id);
    const { roster, settings, snapshot, now } = visit;
    const team = teamOf(visit);
    if (isPractice(roster)) throw new Refusal('not-found');
    if (!hasFinalResults(settings, now)) throw new Refusal('competition-not-final');
    await ports.limits.take(PRINTS, learner.id);

    const { language } = learner;
    const [words, title, endedAt] = [WORDS[language], localize(settings.title, language), new Date(settings.endsAt)];
    const { name: issuer, timeZone } = ports.settings.get(siteSettings);
    const { standings } = trueScores(snapshot);
    const own = standings.find(({ teamId }) => teamId === team.id);
    const date = writeMoment(endedAt, language, timeZone);

    const bytes = await ports.pdf({ title, language, createdAt: endedAt, landscape: true }, (sheet) => {
      const [line, muted] = [writer(sheet, language), { size: 13, color: MUTED }];
      drawLetterhead(sheet, language, { issuer: localize(issuer, language), holder: displayName(learner), ...words });
      line(words.played, 292, muted);
      line(title, 316, { size: 24, weight: 600, direction: undefined });
      if (settings.teamSize > 1) line(words.team(team.name), 358, muted);
      if (own) line(words.place(own.rank, standings.length, own.score), 384, { size: 15, weight: 600 });
      line(date, 414, muted);
      if (!settings.isPublic) return;
      sheet.qr(ports.linkTo(`/scoreboard/${id}`), { x: (sheet.width - QR_SIZE) / 2, y: 448, size: QR_SIZE });
      line(words.results, 532, { size: 9, color: MUTED });
    });
    return { bytes, contentType: 'application/pdf', filename: `participation-${id}-${language}.pdf` };
  };
