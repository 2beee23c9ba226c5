import { FEATURE_TIERS, Refusal, tierRefusal } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import type { BoxLayout } from '../contract/linux-box.ts';
import { LAB } from '../labs/lab.ts';
import type { Ports } from '../ports.ts';

/** A class or an event opens its labs whatever the tier, so whoever was let into a Linux lab may have the image too. */
async function admit({ catalog, labRuns }: Ports, learner: Learner): Promise<void> {
  const refusal = tierRefusal(learner.tier, FEATURE_TIERS.linuxBoxes);
  if (!refusal) return;
  const labIds = catalog.shelf(LAB).all.flatMap(({ id, engine }) => (engine === 'linux' ? id : []));
  if (!(await labRuns.hasStartedAny(learner.id, labIds))) throw new Refusal(refusal);
}

export const describeBoxLayout =
  (ports: Ports) =>
  async (learner: Learner): Promise<BoxLayout> => {
    await admit(ports, learner);
    return ports.linuxBox.layout();
  };

export const readBoxPart =
  (ports: Ports) =>
  async (learner: Learner, part: string): Promise<Uint8Array> => {
    await admit(ports, learner);
    return ports.linuxBox.part(part);
  };
