import {
  localize,
  optionsOf,
  percentShare,
  type Answer,
  type Language,
  type Localized,
  type Question,
} from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import { quizQuestions } from '../assessments/pools.ts';
import { challengeKind } from '../challenges/challenge.ts';
import type { Input, Result } from '../contract/endpoints.ts';
import { searchList } from '../contract/lists.ts';
import { MODULES } from '../learning/documents.ts';
import type { Ports } from '../ports.ts';
import { QUESTION_BANKS } from '../questions/question-bank.ts';
import type { LearningCounts } from './ports.ts';
import { freshnessOf } from './recount.ts';

type Modules = 'GET /api/admin/analytics/modules';
type Questions = 'GET /api/admin/analytics/questions';
type WrongAnswers = 'GET /api/admin/analytics/wrong-answers';

export const listModuleInsights =
  (ports: Ports) =>
  async ({ language }: Learner, query: Input<Modules>): Promise<Result<Modules>> => {
    const stored = await ports.analyticsSnapshots.read<LearningCounts['modules']>('modules');
    const rows = ports.catalog.shelf(MODULES).all.flatMap(({ id, title, sections, ownerId }) => {
      const own = stored?.value.filter(({ moduleId }) => moduleId === id) ?? [];
      if (ownerId || own.length === 0) return [];
      const count = (state?: string, section?: string): number =>
        own
          .filter(
            (row) => row.state === (state ?? row.state) && (!section || section === (row.sectionId ?? sections[0]?.id)),
          )
          .reduce((sum, { learners }) => sum + learners, 0);
      return {
        id,
        title: localize(title, language),
        started: count(),
        completed: count('completed'),
        completionRate: percentShare(count('completed'), count()),
        left: count('left'),
        sections: sections.map((section) => ({
          id: section.id,
          title: localize(section.title, language),
          left: count('left', section.id),
          studying: count('studying', section.id),
        })),
      };
    });
    const page = searchList(rows, query, {
      text: ({ title, id }) => [title, id],
      sorts: {
        left: (row) => row.left,
        started: (row) => row.started,
        completionRate: (row) => row.completionRate ?? 0,
        title: (row) => row.title,
      },
    });
    return { ...page, ...freshnessOf(ports, stored) };
  };

function sourceOf(
  { catalog }: Ports,
  kind: string,
  id: string,
): { title: Localized; questions: Question[] } | undefined {
  if (kind === QUESTION_BANKS.name) return catalog.shelf(QUESTION_BANKS).find(id);
  const module = kind === MODULES.name ? catalog.shelf(MODULES).find(id) : undefined;
  if (!module || module.ownerId) return undefined;
  return {
    title: module.title,
    questions: quizQuestions(module),
  };
}

function wordAnswer(question: Question, given: Answer, language: Language): string {
  if (typeof given === 'string') return given;
  const options = optionsOf(question).map((option) => localize(option, language));
  const terms = question.kind === 'matching' ? question.pairs.map(({ term }) => `${localize(term, language)}: `) : [];
  return given.map((index, place) => `${terms[place] ?? ''}${options[index] ?? '?'}`).join(' · ');
}

export const listQuestionInsights =
  (ports: Ports) =>
  async ({ language }: Learner, query: Input<Questions>): Promise<Result<Questions>> => {
    const stored = await ports.analyticsSnapshots.read<LearningCounts['questions']>('questions');
    const rows = (stored?.value ?? []).flatMap(({ sourceKind, sourceId, questionId, answered, missed, commonest }) => {
      const source = sourceOf(ports, sourceKind, sourceId);
      const question = source?.questions.find(({ id }) => id === questionId);
      if (!source || !question) return [];
      return {
        id: `${sourceKind}/${sourceId}/${questionId}`,
        prompt: localize(question.prompt, language),
        source: localize(source.title, language),
        typed: question.kind === 'short',
        answered,
        missed,
        missRate: percentShare(missed, answered),
        wrongAnswers: commonest.map(({ given, learners }) => ({
          answer: wordAnswer(question, given, language),
          learners,
        })),
      };
    });
    const page = searchList(rows, query, {
      text: ({ prompt, source }) => [prompt, source],
      sorts: { missed: (row) => row.missed, missRate: (row) => row.missRate ?? 0, answered: (row) => row.answered },
    });
    return { ...page, ...freshnessOf(ports, stored) };
  };

export const listWrongAnswers =
  (ports: Ports) =>
  async ({ language }: Learner, query: Input<WrongAnswers>): Promise<Result<WrongAnswers>> => {
    const stored = await ports.analyticsSnapshots.read<LearningCounts['wrongAnswers']>('wrongAnswers');
    const rows = (stored?.value ?? []).flatMap((row) => {
      const challenge = ports.catalog.shelf(challengeKind).find(row.challengeId);
      if (!challenge || challenge.ownerId) return [];
      // What is logged for a quiz is the ids of the questions that were missed.
      const missed = challenge.questions.filter(({ id }) => row.answer.split(' ').includes(id));
      const answer = missed.map(({ prompt }) => localize(prompt, language)).join(' · ') || row.answer;
      return { ...row, answer, isQuiz: missed.length > 0, challenge: localize(challenge.title, language) };
    });
    const page = searchList(rows, query, {
      text: ({ challenge, answer }) => [challenge, answer],
      sorts: { learners: (row) => row.learners, challenge: (row) => row.challenge },
    });
    return { ...page, ...freshnessOf(ports, stored) };
  };
