import { Refusal } from '@hisn/domain';
import type { Caller } from '../access/caller.ts';
import { personalFlag } from '../challenges/issue.ts';
import type { Ports } from '../ports.ts';
import type { LabHold } from './holder.ts';
import { LAB_HOLDERS } from './holders.ts';
import { LAB, type Lab } from './lab.ts';
import type { LabInstance, LabRun, RunKey } from './ports.ts';

export interface LabAddress {
  readonly labId: string;
  readonly holder?: string | undefined;
}

/** A caller who has been let into a lab. */
export interface LabEntry {
  readonly caller: Caller;
  readonly lab: Lab;
  readonly hold: LabHold;
  readonly key: RunKey;
  readonly run: LabRun | null;
}

export type StartedEntry = LabEntry & { readonly run: LabRun };

function holdersOf(ports: Ports, lab: Lab): string[] {
  return Object.entries(LAB_HOLDERS).flatMap(
    ([kind, holder]) => holder.referencesTo?.(ports, lab).map((reference) => `${kind}:${reference}`) ?? [],
  );
}

async function admit(ports: Ports, caller: Caller, lab: Lab, holder: string, starting: boolean): Promise<LabHold> {
  const [, kind = '', reference = ''] = /^([a-z-]+):(.+)$/.exec(holder) ?? [];
  const known = Object.hasOwn(LAB_HOLDERS, kind) ? LAB_HOLDERS[kind] : undefined;
  if (!known) throw new Refusal('not-found');
  return known.admit(ports, caller, { lab, reference, starting });
}

/** Lets the caller in through the holder that they name or, failing a name, the first that admits them. */
export async function enterLab(ports: Ports, caller: Caller, address: LabAddress, starting = false): Promise<LabEntry> {
  const lab = ports.catalog.shelf(LAB).findLive(address.labId);
  if (!lab) throw new Refusal('not-found');

  let firstRefusal: Refusal | undefined;
  for (const holder of address.holder === undefined ? holdersOf(ports, lab) : [address.holder]) {
    try {
      const hold = await admit(ports, caller, lab, holder, starting);
      const key = { learnerId: caller.id, labId: lab.id, holder };
      return { caller, lab, hold, key, run: await ports.labRuns.find(key) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      firstRefusal ??= error;
    }
  }
  throw firstRefusal ?? new Refusal('not-found');
}

export async function enterStartedLab(ports: Ports, caller: Caller, address: LabAddress): Promise<StartedEntry> {
  const { run, ...entry } = await enterLab(ports, caller, address);
  if (!run || run.seed !== (entry.hold.seed ?? run.seed)) throw new Refusal('lab-not-started');
  return { ...entry, run };
}

/** A run keeps its seed, so a guest's scenario is the same after they sign in. */
export function instanceOf({ secrets }: Ports, { caller, lab, hold, key, run }: LabEntry): LabInstance {
  const seed = hold.seed ?? run?.seed ?? secrets.derive('lab-seed', key.learnerId, key.labId, key.holder);
  return {
    lab,
    seed,
    learnerId: caller.id,
    language: caller.language,
    flag: hold.flag ?? personalFlag(secrets.derive('lab-flag', seed)),
    state: run?.seed === seed ? run.state : null,
  };
}
