import type { EditedItem } from '@hisn/application/contract/authoring.ts';
import { mapLanguages, type Question } from '@hisn/domain';
import type { Draft } from '@hisn/ui-kit/screens/authoring/editor-model.ts';

export function draftOf({ document, version, published, publishAt }: EditedItem): Draft {
  return { ...document, version, published, publishAt };
}

function withoutBlankAnswers(question: Question): Question {
  if (question.kind !== 'short') return question;
  const accepted = mapLanguages((language) => question.accepted[language].filter((line) => line.trim() !== ''));
  return { ...question, accepted };
}

/** The document in a draft, without the empty lines and boxes that a form has room for. */
export function documentIn(draft: Draft): Record<string, unknown> {
  const { id: _id, version: _version, published: _published, publishAt: _at, ...document } = draft;
  const tidy = (key: string, value: unknown): unknown => {
    if (key === 'questions') return (value as Question[]).map(withoutBlankAnswers);
    if (key === 'flags') return (value as { content: string }[]).filter(({ content }) => content.trim() !== '');
    return key === 'position' ? (value ?? 0) : value;
  };
  return JSON.parse(JSON.stringify(document, tidy)) as Record<string, unknown>;
}
