import { createAtom } from 'mobx';

/**
 * For a `Resource`'s `refreshOn`: a value that changes at this interval, for as long as something watches it. A hidden
 * tab asks for nothing, and catches up when it is shown.
 */
export function ticker(everyMs: number): () => number {
  let [ticks, timer, isDue] = [0, 0, false];
  const tick = (): void => {
    isDue = document.hidden;
    if (isDue) return;
    ticks++;
    atom.reportChanged();
  };
  const catchUp = (): void => void (isDue && tick());
  const atom = createAtom(
    'ticker',
    () => {
      timer = window.setInterval(tick, everyMs);
      document.addEventListener('visibilitychange', catchUp);
    },
    () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', catchUp);
    },
  );
  return () => {
    atom.reportObserved();
    return ticks;
  };
}
