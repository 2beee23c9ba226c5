import { CrownIcon, PencilIcon, UserMinusIcon, UsersIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert } from '../../components/alert/alert.tsx';
import { ProblemAlert } from '../../components/alert/problem-alert.tsx';
import { Badge } from '../../components/badge/badge.tsx';
import { Button } from '../../components/button/button.tsx';
import { IconButton } from '../../components/button/icon-button.tsx';
import { Card } from '../../components/card/card.tsx';
import { CopyButton } from '../../components/copy-button/copy-button.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { Section } from '../../components/section/section.tsx';
import { Code } from '../../components/text/code.tsx';
import { Text } from '../../components/text/text.tsx';
import { UserText } from '../../components/text/user-text.tsx';
import { FormDialog } from '../admin/form-dialog.tsx';
import { useBracketName } from './event-facts.tsx';
import type { EventModel, LiveEvent } from './event-model.ts';
import { eventHref } from './links.ts';

type Props = { event: LiveEvent; model: EventModel };

export function TeamCard({ event: { id, team, teamSize, phase }, model }: Props): ReactNode {
  const { t } = useTranslation('competitions');
  const bracketName = useBracketName();
  const [isRenaming, setRenaming] = useState(false);
  if (!team) return null;
  const { remove, promote, rename } = model.team;
  const you = team.members.find(({ isYou }) => isYou);
  const leads = you?.isCaptain && phase !== 'ended' && !team.disqualified;
  const pencil = leads && (
    <IconButton size="sm" icon={PencilIcon} label={t('team.rename')} onClick={() => setRenaming(true)} />
  );

  return (
    <Card>
      <Section
        title={team.name}
        icon={UsersIcon}
        lead={team.bracket ? bracketName(team.bracket) : undefined}
        actions={pencil}
      >
        {team.disqualified && <Alert tone="danger" title={t('team.disqualified')} />}
        <Stack as="ul" gap={2}>
          {team.members.map(({ id: userId, username, isCaptain, isYou }) => (
            <li key={userId}>
              <Row gap={2}>
                <UserText>{username}</UserText>
                {isCaptain && teamSize > 1 && <Badge tone="accent">{t('team.captain')}</Badge>}
                {leads && !isYou && (
                  <IconButton
                    size="sm"
                    icon={CrownIcon}
                    label={t('team.promote', { name: username })}
                    onClick={() => void promote.run(userId)}
                  />
                )}
                {leads && !isYou && phase === 'upcoming' && (
                  <IconButton
                    size="sm"
                    icon={UserMinusIcon}
                    label={t('team.remove', { name: username })}
                    onClick={() => void remove.run(userId)}
                  />
                )}
              </Row>
            </li>
          ))}
        </Stack>
        {team.members.length < teamSize && phase !== 'ended' && (
          <Stack gap={2} align="start">
            <Text size="sm" tone="muted">
              {t('team.code')}: <Code>{team.joinCode}</Code>
            </Text>
            <CopyButton
              showLabel
              label={t('team.copyLink')}
              text={`${model.origin}${eventHref(id)}?team=${team.joinCode}`}
            />
          </Stack>
        )}
        <ProblemAlert problem={remove.problem ?? promote.problem} />
        {you && phase === 'upcoming' && (
          <div>
            <Button variant="ghost" size="sm" pending={remove.pending} onClick={() => void remove.run(you.id)}>
              {t('team.leave')}
            </Button>
          </div>
        )}
      </Section>
      {isRenaming && (
        <FormDialog
          title={t('team.rename')}
          initial={{ name: team.name }}
          fields={[{ kind: 'text', name: 'name', label: t('name'), required: true }]}
          save={rename}
          onClose={() => setRenaming(false)}
        />
      )}
    </Card>
  );
}
