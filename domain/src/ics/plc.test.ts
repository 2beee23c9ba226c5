import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bytesToHex } from '../labs/bytes.ts';
import { readHex, writeModbusFrame } from '../packets/index.ts';
import { readModbusFrame } from '../packets/modbus.ts';
import { untranslated } from '../text/index.ts';
import { answerFrame, approach, definePlant, plantReadings, runPlant, tagsInAlarm } from './index.ts';

const label = untranslated('A point');
const boiler = definePlant({
  name: label,
  units: [],
  pipes: [],
  points: {
    heater: { label, table: 'coil', address: 0 },
    fan: { label, table: 'coil', address: 1 },
    target: { label, table: 'holding', address: 0, decimals: 1, range: [0, 120] },
    delay: { label, table: 'holding', address: 1, range: [0, 60] },
    heat: { label, table: 'input', address: 0, decimals: 1, safe: [10, 90] },
  },
  step: ({ heater, target, heat }) => ({ heat: approach(heat, heater ? target : 20, 5) }),
});
const values = { heater: 1, fan: 0, target: 65.5, delay: 5, heat: 20 };

it.each([
  ['reads coils', '01 0000 0002', '010101', {}],
  ['reads settings, scaled', '03 0000 0002', '0304028f0005', {}],
  ['reads a measurement', '04 0000 0001', '040200c8', {}],
  ['writes a coil', '05 0001 ff00', '050001ff00', { fan: 1 }],
  ['writes a setting', '06 0000 0320', '0600000320', { target: 80 }],
  ['writes several coils', '0f 0000 0002 01 02', '0f00000002', { heater: 0, fan: 1 }],
  ['writes several settings', '10 0000 0002 04 0064 0007', '1000000002', { target: 10, delay: 7 }],
  ['writes none of them if one is out of range', '10 0000 0002 04 0064 003d', '9003', {}],
  ['refuses an unknown function', '2b 0e01', 'ab01', {}],
  ['refuses an address past its last', '03 0001 0002', '8302', {}],
  ['refuses a coil value that is neither on nor off', '05 0000 0001', '8503', {}],
  ['refuses a read of more than 125 registers', '03 0000 007e', '8303', {}],
])('the PLC %s', (_, request, reply, changes) => {
  const answered = answerFrame(
    boiler,
    values,
    writeModbusFrame({ transaction: 0x1234, unit: 9, pdu: readHex(request) }),
  );
  expect(bytesToHex(answered.frame)).toBe(`1234000000${bytesToHex(Uint8Array.of(reply.length / 2 + 1))}09${reply}`);
  expect(answered.values).toEqual({ ...values, ...changes });
});

it('refuses a frame whose length is wrong', () => {
  expect(() => answerFrame(boiler, values, readHex('0001 0000 0007 01 03 0000 0001'))).toThrow(
    'not one Modbus/TCP frame',
  );
});

it('answers any request with a frame, and never lets it change a measurement or leave a range', () => {
  const pdus = fc.array(fc.oneof(fc.constantFrom(0, 0, 1, 2, 3, 4, 5, 6, 15, 16), fc.nat(255)), {
    minLength: 1,
    maxLength: 10,
  });
  fc.assert(
    fc.property(pdus, (pdu) => {
      const answered = answerFrame(
        boiler,
        values,
        writeModbusFrame({ transaction: 1, unit: 1, pdu: Uint8Array.from(pdu) }),
      );
      expect(readModbusFrame(answered.frame).pdu[0] & 0x7f).toBe(pdu[0] & 0x7f);
      expect(answered.values.heat).toBe(20);
      expect(answered.values.target).toBeLessThanOrEqual(120);
    }),
    { numRuns: 500 },
  );
});

it('comes to rest at its target, in alarm if that is not safe', () => {
  const settle = (target) => plantReadings(boiler, runPlant(boiler, { ...values, target }, 120));
  expect([settle(90).heat, tagsInAlarm(boiler, settle(90))]).toEqual([90, []]);
  expect(tagsInAlarm(boiler, settle(90.1))).toEqual(['heat']);
});
