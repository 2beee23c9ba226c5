import { LightbulbIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventChallenge } from '@hisn/application/contract/competitions.ts';
import { problemOf } from '@hisn/domain';
import { Alert } from '../../components/alert/alert.tsx';
import { ProblemAlert } from '../../components/alert/problem-alert.tsx';
import { ButtonLink } from '../../components/button/button-link.tsx';
import { Button } from '../../components/button/button.tsx';
import { Card } from '../../components/card/card.tsx';
import { CodeBlock } from '../../components/code-block/code-block.tsx';
import { ConfirmDialog } from '../../components/dialog/confirm-dialog.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { WithAside } from '../../components/layout/with-aside.tsx';
import { Markdown } from '../../components/markdown/markdown.tsx';
import { PageHeader } from '../../components/page-header/page-header.tsx';
import { RemoteView } from '../../components/remote-view/remote-view.tsx';
import { Section } from '../../components/section/section.tsx';
import { Skeleton } from '../../components/skeleton/skeleton.tsx';
import { MixedText } from '../../components/text/mixed-text.tsx';
import { Text } from '../../components/text/text.tsx';
import { useLocalized } from '../../i18n/use-localized.ts';
import type { Action } from '../../model/action.ts';
import type { Remote } from '../../model/remote.ts';
import { AnswerPanel } from '../challenges/answer-panel.tsx';
import { ChallengeFiles } from '../challenges/challenge-files.tsx';
import type { AnswerProps, FilesProps } from '../challenges/challenge-model.ts';
import { TileFacts } from './board.tsx';
import styles from './competitions.module.css';
import { Countdown } from './countdown.tsx';
import type { LiveEvent } from './event-model.ts';
import { COMPETITIONS, eventHref } from './links.ts';
import { OpenWorkbench } from '../challenges/open-workbench.tsx';

export type EventChallengeModel = FilesProps['model'] & {
  readonly event: Remote<LiveEvent>;
  readonly challenge: Remote<EventChallenge>;
  readonly submit: AnswerProps['model']['submit'];
  readonly unlockHint: Action<string>;
  readonly lab: ReactNode;
};

type Props = { event: LiveEvent; challenge: EventChallenge; model: EventChallengeModel };

function Hints({ event, challenge: { hints, solved }, model: { unlockHint } }: Props): ReactNode {
  const { t } = useTranslation('competitions');
  const [asked, setAsked] = useState<EventChallenge['hints'][number] | null>(null);
  if (hints.length === 0) return null;
  return (
    <Card>
      <Section title={t('play.hints')} icon={LightbulbIcon}>
        {hints.map((hint, index) => (
          <Stack key={hint.id} gap={2}>
            <Row justify="between" wrap={false}>
              <Text weight="medium">{hint.title || t('play.hint', { number: index + 1 })}</Text>
              {hint.content === undefined && (
                <Button
                  size="sm"
                  variant="secondary"
                  disabled={hint.waits || solved || event.phase !== 'running'}
                  onClick={() => (hint.cost > 0 ? setAsked(hint) : void unlockHint.run(hint.id))}
                >
                  {hint.cost > 0 ? t('common:points', { count: hint.cost }) : t('play.free')}
                </Button>
              )}
            </Row>
            {hint.content !== undefined && <Markdown headingLevel={3}>{hint.content}</Markdown>}
          </Stack>
        ))}
        {!asked && <ProblemAlert problem={unlockHint.problem} />}
      </Section>
      {asked && (
        <ConfirmDialog
          open
          title={t('play.openHint')}
          confirmLabel={t('play.openHint')}
          action={unlockHint}
          onConfirm={() => unlockHint.run(asked.id)}
          onClose={() => setAsked(null)}
        >
          {t('play.hintCost', { cost: asked.cost })}
        </ConfirmDialog>
      )}
    </Card>
  );
}

function Answer({ event, challenge, model: { submit } }: Props): ReactNode {
  const { t } = useTranslation('competitions');
  const localized = useLocalized();
  const panel = <AnswerPanel challenge={{ ...challenge, replaying: false }} model={{ submit, loginHref: null }} />;
  if (event.role === 'host') {
    const isRight = submit.result?.outcome === 'correct';
    return (
      <>
        {panel}
        <Alert tone={isRight ? 'success' : 'info'} title={t(isRight ? 'play.hostRight' : 'play.host')} />
      </>
    );
  }
  if (challenge.solved) {
    const back = <ButtonLink href={`${eventHref(event.id)}?tab=board`}>{t('play.back')}</ButtonLink>;
    return <Alert tone="success" title={t('play.solved')} actions={back} />;
  }
  if (event.phase === 'running') return panel;
  return (
    <Alert
      title={localized(problemOf(event.phase === 'paused' ? 'competition-paused' : 'competition-ended').wording)}
    />
  );
}

function Challenge(props: Props): ReactNode {
  const { t } = useTranslation('competitions');
  const { event, challenge, model } = props;
  const { title, category, value, description, connectionInfo } = challenge;
  const breadcrumbs = [
    { href: COMPETITIONS, label: t('title') },
    { href: `${eventHref(event.id)}?tab=board`, label: event.title },
    { label: category },
  ];
  const aside = (
    <>
      <Card>
        <span className={styles.value}>{t('common:points', { count: value })}</span>
        <TileFacts tile={challenge} />
      </Card>
      <Hints {...props} />
    </>
  );
  return (
    <Stack gap={5}>
      <PageHeader
        title={<MixedText>{title}</MixedText>}
        breadcrumbs={breadcrumbs}
        actions={<Countdown event={event} />}
      />
      <WithAside aside={aside}>
        {(description || connectionInfo) && (
          <Card padding="lg">
            <Markdown>{description}</Markdown>
            {connectionInfo && <CodeBlock title={t('play.connect')} code={connectionInfo} wrap />}
          </Card>
        )}
        <ChallengeFiles challenge={{ ...challenge, gate: { state: 'open' } }} model={model} />
        <Answer {...props} />
      </WithAside>
      <OpenWorkbench model={model} />
      {model.lab}
    </Stack>
  );
}

export function EventChallengeScreen({ model }: { model: EventChallengeModel }): ReactNode {
  const skeleton = <Skeleton count={8} />;
  return (
    <RemoteView remote={model.event} skeleton={skeleton}>
      {(event) => (
        <RemoteView remote={model.challenge} skeleton={skeleton}>
          {(challenge) => <Challenge event={event} challenge={challenge} model={model} />}
        </RemoteView>
      )}
    </RemoteView>
  );
}
