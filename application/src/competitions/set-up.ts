import { localize, Refusal } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import { freeId } from '../catalog/free-id.ts';
import { challengeKind } from '../challenges/challenge.ts';
import type { GivenCompetition } from '../contract/competition-hosting.ts';
import type { Input, Result } from '../contract/endpoints.ts';
import type { Ports } from '../ports.ts';
import { exposure } from './bank.ts';
import type { Settings } from './competition.ts';
import { dateOf } from './describe.ts';
import { settingsFrom } from './read-settings.ts';
import { channelOf, visitAsHost, type Visit } from './visit.ts';

type Described = Result<'GET /api/competitions/{id}/settings'>;

async function exposedIn(ports: Ports, host: Learner, id: string, { challenges }: Settings): Promise<string[]> {
  const isExposed = await exposure(ports, id);
  return challenges
    .flatMap((terms) => ports.catalog.shelf(challengeKind).find(terms.id) ?? [])
    .filter(isExposed)
    .map(({ title }) => localize(title, host.language));
}

const forLog = ({ inviteCode: _code, ...settings }: Settings): object => settings;

/** Saves over the version that `visit` saw, logs what changed, and tells the open pages. */
export function saveSettings(
  ports: Ports,
  visit: Visit,
  settings: Settings,
  verb: string,
  version = visit.roster.version,
): Promise<void> {
  const { id } = visit.roster;
  const changed = (one: Settings, other: Settings): object =>
    Object.fromEntries(
      Object.entries(forLog(one)).filter(
        ([key, value]) => JSON.stringify(value) !== JSON.stringify(other[key as keyof Settings]),
      ),
    );
  return ports.atomically(async () => {
    await ports.competitions.save(id, version, settings);
    const [before, after] = [changed(visit.settings, settings), changed(settings, visit.settings)];
    await ports.adminLog.record({
      actorId: visit.caller.id,
      action: `competition.${verb}`,
      subject: id,
      before,
      after,
    });
    ports.live.broadcast(channelOf(ports, id));
  });
}

/** Call it in a transaction. The pages have an address that ends in `new`. */
export async function newCompetitionId({ competitions }: Ports, title: string): Promise<string> {
  return freeId(title, 'event', new Set(['new', ...(await competitions.usedIds())]));
}

export const createCompetition =
  (ports: Ports) =>
  async (host: Learner, given: GivenCompetition): Promise<Result<'POST /api/competitions'>> => {
    const settings = settingsFrom(ports, host, given);
    const id = await ports.atomically(async () => {
      const id = await newCompetitionId(ports, localize(given.title, 'en'));
      await ports.competitions.create({ id, origin: 'hosted', hostId: host.id, source: null, settings });
      await ports.adminLog.record({
        actorId: host.id,
        action: 'competition.create',
        subject: id,
        after: forLog(settings),
      });
      return id;
    });
    return { id, exposed: await exposedIn(ports, host, id, settings) };
  };

export const describeSettings =
  (ports: Ports) =>
  async (host: Learner, { id }: { id: string }): Promise<Described> => {
    const { roster, settings, phase } = await visitAsHost(ports, host, id);
    return {
      ...settings,
      version: roster.version,
      startsAt: new Date(settings.startsAt),
      endsAt: new Date(settings.endsAt),
      freezesAt: dateOf(settings.freezesAt),
      brackets: [...settings.brackets],
      challenges: settings.challenges.map((terms) => ({ ...terms, releaseAt: dateOf(terms.releaseAt) })),
      exposed: phase === 'ended' ? [] : await exposedIn(ports, host, id, settings),
    };
  };

export const changeSettings =
  (ports: Ports) =>
  async (host: Learner, given: Input<'PUT /api/competitions/{id}/settings'>): Promise<Described> => {
    const visit = await visitAsHost(ports, host, given.id);
    if ([...visit.roster.teams.values()].some(({ members }) => members.length > given.teamSize)) {
      throw Refusal.ofField('teamSize', 'competition-teams-formed');
    }
    await saveSettings(ports, visit, settingsFrom(ports, host, given, visit.settings), 'update', given.version);
    return describeSettings(ports)(host, given);
  };

export const deleteCompetition =
  (ports: Ports) =>
  async (host: Learner, { id }: { id: string }): Promise<void> => {
    const { settings } = await visitAsHost(ports, host, id);
    await ports.atomically(async () => {
      await ports.competitions.remove(id);
      await ports.entitlements.replaceGrants(`competition:${id}`, []);
      await ports.adminLog.record({
        actorId: host.id,
        action: 'competition.delete',
        subject: id,
        before: forLog(settings),
      });
      ports.live.broadcast(channelOf(ports, id));
    });
  };
