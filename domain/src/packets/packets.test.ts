import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../random/index.ts';
import { Refusal } from '../refusals/index.ts';
import { formatIp, ipOctets } from './addresses.ts';
import { dissectFrames } from './dissect/dissect-capture.ts';
import { everyProtocol } from './fixtures/every-protocol.ts';
import { CaptureBuilder, CaptureReader, filterForField, protocolHierarchy, readPcap } from './index.ts';
import { writePcap } from './pcap.ts';

const pcap = everyProtocol();
const capture = new CaptureReader(pcap);

function problemOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
}

function twoHosts() {
  const net = new CaptureBuilder(seededRandom('two'));
  return { net, client: net.host('10.0.0.2'), server: net.host('10.0.0.3') };
}

describe('the builder', () => {
  it('gives the same file for the same seed, and another for another', () => {
    expect(Buffer.from(everyProtocol()).equals(pcap)).toBe(true);
    expect(Buffer.from(everyProtocol('other')).equals(pcap)).toBe(false);
  });

  it('carries any bytes through segments and retransmissions', () => {
    fc.assert(
      fc.property(
        fc.uint8Array({ minLength: 1, maxLength: 300 }),
        fc.integer({ min: 1, max: 90 }),
        fc.boolean(),
        (data, mss, retransmit) => {
          const { net, client, server } = twoHosts();
          net.tcp(client, server, 4000, { mss }).send(data, { retransmit }).reply('ok').close();
          const [sent, received] = new CaptureReader(net.pcap()).follow('tcp');
          expect([sent.bytes, sent.fromClient, received.text]).toEqual([data, true, 'ok']);
        },
      ),
    );
  });

  it('names an author’s mistake', () => {
    const { net, client, server } = twoHosts();
    expect(() => net.host('10.0.0.256')).toThrow('"10.0.0.256" is not an IP address.');
    expect(() => net.dns(client, server, 'a'.repeat(64), 'nxdomain')).toThrow('a label has 1 to 63 bytes');
    expect(() => net.dialogue(client, server, 21, ['USER x'])).toThrow('Start "USER x" with');
    expect(() => net.ping(client, net.host('2001:db8::1'))).toThrow('not of one IP version');
  });

  it('writes an IPv6 address in one way', () => {
    expect(formatIp(ipOctets('2001:0DB8:0:0:1:0:0:0'))).toBe('2001:db8:0:0:1::');
    fc.assert(
      fc.property(fc.array(fc.constantFrom(0, 0, 1, 0xab), { minLength: 16, maxLength: 16 }), (bytes) => {
        expect([...ipOctets(formatIp(Uint8Array.from(bytes)))]).toEqual(bytes);
      }),
    );
  });
});

describe('reading a capture', () => {
  it('refuses what is not a whole pcap file', () => {
    expect(problemOf(() => readPcap(new Uint8Array(100))).code).toBe('capture-unreadable');
    expect(problemOf(() => readPcap(pcap.subarray(0, 60)))).toMatchObject({
      code: 'capture-cut-short',
      params: { frame: 1 },
    });
    expect(readPcap(writePcap([]))).toEqual([]);
  });

  it('dissects damaged frames without failing', () => {
    const frames = readPcap(pcap).slice(0, 420);
    fc.assert(
      fc.property(
        fc.constantFrom(...frames),
        fc.nat(120),
        fc.nat(255),
        fc.nat(400),
        ({ time, bytes }, at, value, length) => {
          const damaged = bytes.slice(0, length).map((octet, index) => (index === at ? value : octet));
          expect(dissectFrames([{ time, bytes: damaged }])).toHaveLength(1);
        },
      ),
      { numRuns: 1500 },
    );
    expect(dissectFrames([{ time: 0, bytes: frames[0].bytes.subarray(0, 30) }])[0].info).toContain('Malformed');
  });

  it('joins a body that spans segments, and a datagram that spans fragments', () => {
    expect(capture.value('http.file_data', 'http.content_length > 4000')).toBe('مرحبا hello '.repeat(400));
    expect(capture.values('data.len', 'icmp and ip.frag_offset > 0')).toEqual(['4000', '4000']);
  });

  it('counts conversations and protocols', () => {
    const { net, client, server } = twoHosts();
    net.arp(client, server);
    net.udp(client, server, 9000, 'x'.repeat(100), { sourcePort: 5000, reply: 'y' });
    const small = new CaptureReader(net.pcap());
    expect(small.conversations()).toMatchObject([
      { client: '10.0.0.2:5000', server: '10.0.0.3:9000', packets: 2, bytesSent: 142, bytesReceived: 60 },
    ]);
    expect(protocolHierarchy(small.packets).map(({ path, packets }) => `${path.join('/')} ${packets}`)).toEqual([
      'eth 4',
      'eth/arp 2',
      'eth/ip 2',
      'eth/ip/udp 2',
      'eth/ip/udp/data 2',
    ]);
  });
});

describe('display filters', () => {
  it.each([
    ['ip.adr == 10.0.0.1', 'filter-unknown-field', { nearest: 'ip.addr' }],
    ['HTTP', 'filter-unknown-field', { nearest: 'http' }],
    ['constructor', 'filter-unknown-field', {}],
    ['tcp.port = 80', 'filter-single-equals', {}],
    ['tcp.port ==', 'filter-unfinished', { last: '==' }],
    ['tcp.port == http', 'filter-bad-value', { value: 'http', field: 'tcp.port' }],
    ['ip.src == 10.0.0.0/33', 'filter-bad-value', {}],
    ['eth.src == 02:00', 'filter-bad-value', {}],
    ['(dns or arp', 'filter-unclosed', { closer: ')' }],
    ['tcp.port in {80, 443', 'filter-unclosed', { closer: '}' }],
    ['http.host == "a', 'filter-unclosed', { closer: '"' }],
    ['dns arp', 'filter-unexpected', { found: 'arp', position: 5 }],
    ['tcp.port contains 8', 'filter-bad-operator', { operator: 'contains' }],
    ['http.host matches "("', 'filter-bad-pattern', {}],
    [`${'('.repeat(33)}dns${')'.repeat(33)}`, 'filter-too-long', { depth: 32 }],
    ['a'.repeat(2001), 'filter-too-long', { length: 2000 }],
  ])('refuses case %#', (filter, code, params) => {
    const problem = problemOf(() => capture.select(filter));
    expect(problem).toMatchObject({ code, params });
    expect(problem.wording.ar).toMatch(/[\u0600-\u06ff]/);
  });

  it('reads Arabic digits, direction marks and curly quotes', () => {
    expect(capture.select('\u200f tcp.port == ٢١ and ftp.request.arg == “salim”\n')).toHaveLength(1);
  });

  it('compiles or refuses any text', () => {
    const pieces =
      'ip.src tcp dns.qry.name len ( ) { } [ ] 0:2 == != > in not and or & , .. 1 10.0.0.1 "a" contains ~'.split(' ');
    const few = new CaptureReader(writePcap(readPcap(pcap).slice(0, 10)));
    fc.assert(
      fc.property(
        fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string())),
        (words) => void problemOf(() => few.select(words.join(' '))),
      ),
      { numRuns: 500 },
    );
  });

  it('offers, for any field, a filter that selects its packet', () => {
    const seen = new Map(
      capture.packets.flatMap((packet) =>
        packet.layers.flatMap(({ fields }) => fields.map((field) => [field.name, { packet, field }])),
      ),
    );
    const failed = [...seen.values()].filter(
      ({ packet, field }) => !capture.select(filterForField(field)).includes(packet),
    );
    expect(seen.size).toBeGreaterThan(150);
    expect(failed.map(({ field }) => filterForField(field))).toEqual([]);
  });
});
