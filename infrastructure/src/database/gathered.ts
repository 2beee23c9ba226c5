interface Waiting<Ask, Answer> {
  readonly ask: Ask;
  readonly resolve: (answer: Answer | Promise<Answer>) => void;
  readonly reject: (error: unknown) => void;
}

/** Gives one answer for each question, in their order. An answer that is a promise settles for its own asker only. */
export type AnswerAll<Ask, Answer> = (asks: Ask[]) => Promise<(Answer | Promise<Answer>)[]>;

export const alone = async <Ask, Answer>(answerAll: AnswerAll<Ask, Answer>, ask: Ask): Promise<Answer> =>
  (await answerAll([ask]))[0] as Answer;

/** Answers with one call all those who ask while the one before is under way, or has been for less than `patienceMs`. */
export function gathered<Ask, Answer>(
  answerAll: AnswerAll<Ask, Answer>,
  patienceMs?: number,
): (ask: Ask) => Promise<Answer> {
  const waiting: Waiting<Ask, Answer>[] = [];
  let isRunning = false;

  async function answer(batch: Waiting<Ask, Answer>[]): Promise<void> {
    try {
      const answers = await answerAll(batch.map(({ ask }) => ask));
      batch.forEach(({ resolve }, turn) => resolve(answers[turn] as Answer));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  async function run(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise((next) => {
      if (patienceMs !== undefined) timer = setTimeout(next, patienceMs);
      void answer(waiting.splice(0)).then(next);
    });
    clearTimeout(timer);
    isRunning = waiting.length > 0;
    if (isRunning) setImmediate(() => void run());
  }

  return (ask) => {
    if (!isRunning) setImmediate(() => void run());
    isRunning = true;
    return new Promise((resolve, reject) => waiting.push({ ask, resolve, reject }));
  };
}
