import { TimerIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Ltr } from '../../components/text/ltr.tsx';
import styles from './competitions.module.css';
import type { LiveEvent } from './event-model.ts';

const DAY_SECONDS = 86_400;

/** Counts on the server's clock, so every player sees the same time whatever their own says. */
export function Countdown({ event: { phase, startsAt, endsAt, clockOffset } }: { event: LiveEvent }): ReactNode {
  const { t } = useTranslation('competitions');
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  if (phase === 'ended') return null;

  const left = Math.max(
    0,
    Math.ceil((Date.parse(phase === 'upcoming' ? startsAt : endsAt) - now - clockOffset) / 1000),
  );
  const days = Math.floor(left / DAY_SECONDS);
  return (
    <div role="timer" className={styles.countdown}>
      <TimerIcon size={20} />
      <span>{t(phase === 'upcoming' ? 'startsIn' : 'endsIn')}</span>
      {days > 0 && <strong>{t('days', { count: days })}</strong>}
      <strong>
        <Ltr>{new Date((left % DAY_SECONDS) * 1000).toISOString().slice(11, 19)}</Ltr>
      </strong>
    </div>
  );
}
