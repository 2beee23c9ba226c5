import { threatContract } from '@hisn/application/contract/threats.ts';
import { listFeeds, removeFeedKey, setFeedKey, uploadFeed } from '@hisn/application/threats/manage-feeds.ts';
import {
  describeVulnerability,
  listVulnerabilities,
  readLandscape,
  readOverview,
} from '@hisn/application/threats/read-insights.ts';
import { addWatch, listWatches, removeWatch } from '@hisn/application/threats/watches.ts';
import { controllerFor } from '../http/controller-for.ts';

export const threatController = controllerFor(threatContract, (ports) => ({
  'GET /api/insights': readOverview(ports),
  'GET /api/insights/vulnerabilities': listVulnerabilities(ports),
  'GET /api/insights/vulnerabilities/{id}': describeVulnerability(ports),
  'GET /api/insights/threats': readLandscape(ports),
  'GET /api/insights/watches': listWatches(ports),
  'POST /api/insights/watches': addWatch(ports),
  'DELETE /api/insights/watches/{id}': removeWatch(ports),
  'GET /api/admin/feeds': listFeeds(ports),
  'PUT /api/admin/feeds/{source}/key': setFeedKey(ports),
  'DELETE /api/admin/feeds/{source}/key': removeFeedKey(ports),
  'POST /api/admin/feeds/{source}/file': uploadFeed(ports),
}));
