import { AwardIcon, MegaphoneIcon, RotateCcwIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ProblemAlert } from '../../components/alert/problem-alert.tsx';
import { ButtonLink } from '../../components/button/button-link.tsx';
import { Button } from '../../components/button/button.tsx';
import { Card } from '../../components/card/card.tsx';
import { DescriptionList } from '../../components/description-list/description-list.tsx';
import { Row } from '../../components/layout/row.tsx';
import { WithAside } from '../../components/layout/with-aside.tsx';
import { Markdown } from '../../components/markdown/markdown.tsx';
import { Section } from '../../components/section/section.tsx';
import { Text } from '../../components/text/text.tsx';
import { useFormat } from '../../i18n/use-format.ts';
import { isPractice, type EventModel, type LiveEvent } from './event-model.ts';
import { Registration } from './registration.tsx';
import { TeamCard } from './team-card.tsx';

type Props = { event: LiveEvent; model: EventModel };

function Afterwards({ event, model: { replay } }: Props): ReactNode {
  const { t } = useTranslation('competitions');
  const { id, isFinal, team, canReplay } = event;
  const hasCertificate = isFinal && team && !team.disqualified && !isPractice(event);
  if (!hasCertificate && !canReplay) return null;
  return (
    <Card>
      <Section title={t('after.title')} lead={canReplay ? t('after.replayLead') : undefined}>
        <ProblemAlert problem={replay.problem} />
        <Row>
          {hasCertificate && (
            <ButtonLink download href={`/api/competitions/${id}/certificate`} icon={AwardIcon}>
              {t('after.certificate')}
            </ButtonLink>
          )}
          {canReplay && (
            <Button variant="secondary" icon={RotateCcwIcon} pending={replay.pending} onClick={() => void replay.run()}>
              {t('after.replay')}
            </Button>
          )}
        </Row>
      </Section>
    </Card>
  );
}

export function Overview(props: Props): ReactNode {
  const { t } = useTranslation('competitions');
  const format = useFormat();
  const { event } = props;
  const { description, startsAt, endsAt, freezesAt, firstBloodBonus, announcements, role, phase } = event;
  const facts = [
    { term: t('form.startsAt'), value: format.dateTime(startsAt) },
    freezesAt && { term: t('form.freezesAt'), value: format.dateTime(freezesAt) },
    { term: t('form.endsAt'), value: format.dateTime(endsAt) },
    firstBloodBonus > 0 && { term: t('form.firstBloodBonus'), value: format.number(firstBloodBonus) },
    !isPractice(event) && { term: t('registered'), value: format.number(event.teams) },
  ];
  const aside = (
    <>
      {!isPractice(event) && <TeamCard {...props} />}
      <Card>
        <DescriptionList items={facts.flatMap((fact) => fact || [])} />
      </Card>
    </>
  );
  return (
    <WithAside aside={aside}>
      <Afterwards {...props} />
      <Card padding="lg">
        {description && <Markdown>{description}</Markdown>}
        <Text tone="muted">{t('rules')}</Text>
      </Card>
      {role === 'visitor' && phase !== 'ended' && <Registration {...props} />}
      {announcements.length > 0 && (
        <Section title={t('announcements')} icon={MegaphoneIcon}>
          {announcements.map(({ id, text, at }) => (
            <Card key={id} padding="sm">
              <Markdown headingLevel={3}>{text}</Markdown>
              <Text size="xs" tone="faint">
                {format.dateTime(at)}
              </Text>
            </Card>
          ))}
        </Section>
      )}
    </WithAside>
  );
}
