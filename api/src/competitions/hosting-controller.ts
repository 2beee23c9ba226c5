import { listBank } from '@hisn/application/competitions/bank.ts';
import { announce, controlCompetition } from '@hisn/application/competitions/controls.ts';
import { exportResults } from '@hisn/application/competitions/export-results.ts';
import { importEvent, reportOn } from '@hisn/application/competitions/import-event.ts';
import {
  disqualify,
  giveAward,
  listSubmissions,
  listTeams,
  removeAward,
} from '@hisn/application/competitions/referee.ts';
import {
  changeSettings,
  createCompetition,
  deleteCompetition,
  describeSettings,
} from '@hisn/application/competitions/set-up.ts';
import { competitionHostingContract } from '@hisn/application/contract/competition-hosting.ts';
import { controllerFor } from '../http/controller-for.ts';

export const competitionHostingController = controllerFor(competitionHostingContract, (ports) => ({
  'GET /api/competition-challenges': listBank(ports),
  'POST /api/competitions': createCompetition(ports),
  'GET /api/competitions/{id}/settings': describeSettings(ports),
  'PUT /api/competitions/{id}/settings': changeSettings(ports),
  'DELETE /api/competitions/{id}': deleteCompetition(ports),
  'POST /api/competitions/{id}/controls': controlCompetition(ports),
  'POST /api/competitions/{id}/announcements': announce(ports),
  'GET /api/competitions/{id}/teams': listTeams(ports),
  'PUT /api/competitions/{id}/teams/{teamId}/disqualification': disqualify(ports),
  'DELETE /api/competitions/{id}/teams/{teamId}/disqualification': disqualify(ports),
  'POST /api/competitions/{id}/teams/{teamId}/awards': giveAward(ports),
  'DELETE /api/competitions/{id}/awards/{number}': removeAward(ports),
  'GET /api/competitions/{id}/submissions': listSubmissions(ports),
  'GET /api/competitions/{id}/results': exportResults(ports),
  'POST /api/admin/ctfd-imports': (admin, { dryRun }, { body }) =>
    ports.readCtfd(body, async (event) =>
      dryRun ? reportOn(event, admin.language) : importEvent(ports)(event, admin),
    ),
}));
