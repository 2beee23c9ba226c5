import { SnowflakeIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CompetitionCard } from '@hisn/application/contract/competitions.ts';
import { USUAL_BRACKETS } from '@hisn/domain';
import { Badge } from '../../components/badge/badge.tsx';
import { Row } from '../../components/layout/row.tsx';
import { isPractice } from './event-model.ts';

const TONES = { upcoming: 'info', running: 'success', paused: 'warning', ended: 'neutral' } as const;

export function useBracketName(): (bracket: string) => string {
  const { t } = useTranslation('competitions');
  return (bracket) => (USUAL_BRACKETS.some((usual) => usual === bracket) ? t(`brackets.${bracket}`) : bracket);
}

export function EventBadges({ event }: { event: CompetitionCard & { frozen?: boolean } }): ReactNode {
  const { t } = useTranslation('competitions');
  const { phase, origin, teamSize, isPublic, role, frozen } = event;
  return (
    <Row gap={2}>
      <Badge tone={TONES[phase]}>{t(`phase.${phase}`)}</Badge>
      {frozen && (
        <Badge tone="info" icon={SnowflakeIcon}>
          {t('frozen')}
        </Badge>
      )}
      {origin !== 'hosted' && <Badge>{t(`origin.${origin}`)}</Badge>}
      {!isPractice(event) && (
        <>
          <Badge>{teamSize === 1 ? t('solo') : t('teamsOf', { size: teamSize })}</Badge>
          {!isPublic && <Badge>{t('byInvitation')}</Badge>}
          {role !== 'visitor' && <Badge tone="accent">{t(`role.${role}`)}</Badge>}
        </>
      )}
    </Row>
  );
}
