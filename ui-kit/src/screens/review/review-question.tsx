import { ArrowRightIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Reviewed, ReviewView } from '@hisn/application/contract/review.ts';
import { isAnswered, type Answer, type Answers } from '@hisn/domain';
import { ProblemAlert } from '../../components/alert/problem-alert.tsx';
import { Button } from '../../components/button/button.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { ProgressBar } from '../../components/progress/progress-bar.tsx';
import { QuestionCard } from '../../components/question/question-card.tsx';
import { withShownOrders } from '../../components/question/question-list.tsx';
import { Text } from '../../components/text/text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import type { Action } from '../../model/action.ts';
import styles from '../assessments/assessments.module.css';
import { useFocusOnShow } from '../assessments/focus-on-show.ts';

export interface ReviewActions {
  /** Null says "I don't know". */
  readonly answer: Action<Answer | null, Reviewed>;
  readonly next: Action;
}

type Props = ReviewActions & Pick<ReviewView, 'doneToday' | 'left'> & { question: NonNullable<ReviewView['question']> };

export function ReviewQuestion({ question, doneToday, left, answer: send, next }: Props): ReactNode {
  const [{ t }, format] = [useTranslation('review'), useFormat()];
  const [given, setGiven] = useState<Answers | null>({});
  const review = send.result?.id === question.id ? send.result : undefined;
  const top = useFocusOnShow(review);
  const answer = given ? withShownOrders([question], given)[question.id] : undefined;
  const total = doneToday + left;
  function pass(): void {
    setGiven(null);
    void send.run(null);
  }
  return (
    <Stack className={styles.page}>
      <ProgressBar label={question.from} value={doneToday + (review ? 1 : 0)} max={total} size="sm" />
      <div ref={top} tabIndex={-1} className={styles.focused}>
        <QuestionCard
          {...{ question, total, answer, review }}
          number={doneToday + 1}
          onChange={(chosen) => setGiven({ [question.id]: chosen })}
        />
      </div>
      <ProblemAlert problem={send.problem ?? next.problem} />
      {review ? (
        <Row key="next" justify="between">
          <Text size="sm" tone="muted">
            {t('comesBack', { date: format.date(review.dueAt) })}
          </Text>
          <Button iconEnd={ArrowRightIcon} pending={next.pending} onClick={() => void next.run()}>
            {t('common:action.next')}
          </Button>
        </Row>
      ) : (
        <Row justify="between">
          <Button variant="ghost" onClick={pass}>
            {t('dontKnow')}
          </Button>
          <Button
            disabled={!isAnswered(question, answer)}
            pending={send.pending}
            onClick={() => void send.run(answer ?? null)}
          >
            {t('check')}
          </Button>
        </Row>
      )}
    </Stack>
  );
}
