import type { NvdRecord } from '@hisn/application/threats/records.ts';
import { chooseMetric, type CvssMetric } from '@hisn/domain';
import {
  cveIdOf,
  listOf,
  momentOf,
  numberOf,
  objectOf,
  objectsOf,
  textOf,
  weaknessesOf,
  type Loose,
  type Unread,
} from './loose-values.ts';

const METRIC_KEYS = { cvssMetricV40: '4.0', cvssMetricV31: '3.1', cvssMetricV30: '3.0', cvssMetricV2: '2.0' } as const;
const KEPT = { products: 12, references: 12, description: 5000 };

function metricsOf(metrics: Loose): CvssMetric[] {
  return Object.entries(METRIC_KEYS).flatMap(([key, version]) =>
    objectsOf(metrics[key]).flatMap(({ type, cvssData }) => {
      const { baseScore, vectorString } = objectOf(cvssData);
      const score = numberOf(baseScore, 10);
      return score === null
        ? []
        : { version, score, isPrimary: textOf(type).toLowerCase() === 'primary', vector: textOf(vectorString) };
    }),
  );
}

function productName(vendor: string, product: string): string {
  const [maker, thing] = [vendor, product].map((name) => (/^(n\/a|[*-])$/i.test(name) ? '' : name)) as [string, string];
  return thing.toLowerCase().startsWith(maker.toLowerCase()) ? thing : `${maker} ${thing}`.trim();
}

/** Those that its reporter names come first, then those that NVD matched. */
function productsOf(cve: Loose): string[] {
  const named = objectsOf(cve.affected)
    .flatMap(({ affectedData }) => objectsOf(affectedData))
    .map(({ vendor, product }) => productName(textOf(vendor), textOf(product)));
  const matched = objectsOf(cve.configurations)
    .flatMap(({ nodes }) => objectsOf(nodes))
    .flatMap(({ cpeMatch }) => objectsOf(cpeMatch))
    .filter(({ vulnerable }) => vulnerable === true)
    .map(({ criteria }) => {
      const [, vendor = '', product = ''] =
        /^cpe:2\.3:\w:((?:\\.|[^:\\])*):((?:\\.|[^:\\])*)/.exec(textOf(criteria)) ?? [];
      return productName(vendor, product).replaceAll('\\', '').replaceAll('_', ' ');
    });
  return [...new Set([...named, ...matched])].filter(Boolean).slice(0, KEPT.products);
}

/** One item of an NVD reply's `vulnerabilities`, or what is wrong with it. */
export function nvdRecordOf(item: unknown): NvdRecord | Unread {
  const cve = objectOf(objectOf(item).cve);
  const id = cveIdOf(cve.id);
  if (!id) return { id, fault: 'it has no CVE id' };
  const [publishedAt, modifiedAt] = [momentOf(cve.published), momentOf(cve.lastModified)];
  if ((cve.published && !publishedAt) || (cve.lastModified && !modifiedAt))
    return { id, fault: `${id} has a date that is not like 2026-01-31T09:00:00` };
  const descriptions = objectsOf(cve.descriptions);
  const description = descriptions.find(({ lang }) => textOf(lang).startsWith('en')) ?? descriptions[0];
  const byUrl = new Map(
    objectsOf(cve.references).map(({ url, tags }) => [
      textOf(url, 500),
      listOf(tags)
        .slice(0, 8)
        .map((tag) => textOf(tag, 40)),
    ]),
  );
  const references = [...byUrl].filter(([url]) => url !== '').map(([url, tags]) => ({ url, tags }));
  const isPatch = ({ tags }: { tags: string[] }): boolean => tags.includes('Patch');
  return {
    id,
    isRejected: textOf(cve.vulnStatus).toLowerCase() === 'rejected',
    description: textOf(description?.value, KEPT.description),
    metric: chooseMetric(metricsOf(objectOf(cve.metrics))),
    weaknesses: weaknessesOf(
      objectsOf(cve.weaknesses).flatMap((weakness) => objectsOf(weakness.description).map(({ value }) => value)),
    ),
    products: productsOf(cve),
    references: references.sort((a, b) => Number(isPatch(b)) - Number(isPatch(a))).slice(0, KEPT.references),
    hasPatch: references.some(isPatch),
    isListed: momentOf(cve.cisaExploitAdd) !== null,
    publishedAt,
    modifiedAt,
  };
}
