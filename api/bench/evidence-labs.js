// Times "Start Lab" to the first rows of a capture of about 3,200 frames, and of a query over 30,000 events.
// Usage: node api/bench/evidence-labs.js, after `npm run build`.
import { timeToPrompt } from './time-to-prompt.js';

const ready = () => document.querySelector('[role=gridcell], tbody td') !== null;

for (const labId of ['intruder-on-the-lan', 'password-spray-hunt'])
  await timeToPrompt({ labId, ready, targetMs: 3000 });
