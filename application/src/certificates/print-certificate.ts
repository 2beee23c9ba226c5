import { certificatePath, localize, Refusal } from '@hisn/domain';
import type { Caller } from '../access/caller.ts';
import type { FileReply } from '../contract/endpoint.ts';
import type { Input } from '../contract/endpoints.ts';
import type { Limit } from '../platform/ports.ts';
import { writeMoment } from '../platform/write-moment.ts';
import type { Ports } from '../ports.ts';
import { siteSettings } from '../settings/site-settings.ts';
import { findCertificate } from './describe-certificates.ts';
import { drawCertificate } from './draw-certificate.ts';

/** For each certificate: anyone may ask for it, and drawing it is slow. */
const PRINTS: Limit = { name: 'certificate-prints', max: 20, windowSeconds: 60 };

export const printCertificate =
  (ports: Ports) =>
  async (caller: Caller, input: Input<'GET /api/certificates/{id}/pdf'>): Promise<FileReply> => {
    const { id, holder, title, modules, issuedAt, revokedAt } = await findCertificate(ports, input.id);
    if (revokedAt) throw new Refusal('certificate-revoked');
    await ports.limits.take(PRINTS, id);

    const language = input.language ?? caller.language;
    const { name, timeZone } = ports.settings.get(siteSettings);
    const printed = {
      ...{ id, holder, language },
      title: localize(title, language),
      issuer: localize(name, language),
      modules: modules.map((module) => localize(module.title, language)),
      date: writeMoment(issuedAt, language, timeZone),
      url: ports.linkTo(certificatePath(id)),
    };
    const facts = { title: `${printed.title} · ${holder}`, language, createdAt: issuedAt, landscape: true };
    const bytes = await ports.pdf(facts, (sheet) => drawCertificate(sheet, printed));
    return { bytes, contentType: 'application/pdf', filename: `certificate-${id}-${language}.pdf` };
  };
