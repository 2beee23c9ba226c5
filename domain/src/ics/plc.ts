import { type ModbusReply, type ModbusRequest, readModbusRequest, writeModbusFrame } from '../packets/index.ts';
import { MODBUS_EXCEPTIONS, modbusReplyPdu, readModbusFrame } from '../packets/modbus.ts';
import { Refusal } from '../refusals/index.ts';
import { engineeringValue, type PlantLayout, type PlantPoint, type PlantValues, registerValue } from './plant.ts';

const TABLES: Readonly<Record<number, PlantPoint['table']>> = {
  1: 'coil',
  3: 'holding',
  4: 'input',
  5: 'coil',
  6: 'holding',
  15: 'coil',
  16: 'holding',
};

/** What the PLC answers, and the values after it. A write of several points is taken whole or not at all. */
export function answerRequest<Tag extends string>(
  { points }: PlantLayout<Tag>,
  values: PlantValues<Tag>,
  request: ModbusRequest,
): { reply: ModbusReply; values: PlantValues<Tag> } {
  const refuse = (exception: number) => ({ reply: { exception }, values });
  const table = TABLES[request.code];
  if (!table) return refuse(MODBUS_EXCEPTIONS.illegalFunction);
  const count = request.values?.length ?? request.count ?? 1;
  const addressed = (Object.entries(points) as [Tag, PlantPoint][])
    .filter(
      ([, point]) =>
        point.table === table && point.address >= request.address && point.address < request.address + count,
    )
    .sort(([, a], [, b]) => a.address - b.address);
  if (addressed.length !== count) return refuse(MODBUS_EXCEPTIONS.illegalAddress);
  if (!request.values)
    return { reply: { values: addressed.map(([tag, point]) => registerValue(point, values[tag])) }, values };

  const written: Record<Tag, number> = { ...values };
  for (const [index, [tag, point]] of addressed.entries()) {
    const value = engineeringValue(point, request.values[index] ?? 0);
    if (point.range && (value < point.range[0] || value > point.range[1]))
      return refuse(MODBUS_EXCEPTIONS.illegalValue);
    written[tag] = value;
  }
  return { reply: {}, values: written };
}

/** The same, from one Modbus/TCP frame to another. Like the real protocol, it never asks who is speaking. */
export function answerFrame(
  plant: PlantLayout,
  values: PlantValues,
  bytes: Uint8Array,
): { frame: Uint8Array; values: PlantValues } {
  const frame = readModbusFrame(bytes);
  if (!frame) throw new Refusal('modbus-frame-invalid');
  const request = readModbusRequest(frame.pdu);
  if ('exception' in request) {
    const pdu = modbusReplyPdu({ code: frame.pdu[0] ?? 0, address: 0 }, request);
    return { frame: writeModbusFrame({ ...frame, pdu }), values };
  }
  const answered = answerRequest(plant, values, request);
  return {
    frame: writeModbusFrame({ ...frame, pdu: modbusReplyPdu(request, answered.reply) }),
    values: answered.values,
  };
}
