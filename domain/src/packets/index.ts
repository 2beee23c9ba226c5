export { CaptureBuilder } from './build/capture-builder.ts';
export { TCP_FLAGS } from './build/tcp-connection.ts';
export type { NetworkHost } from './build/wire.ts';
export {
  isWriteFunction,
  MODBUS_FUNCTIONS,
  modbusRequestPdu,
  readModbusReply,
  readModbusRequest,
  writeModbusFrame,
  type ModbusFrame,
  type ModbusReply,
  type ModbusRequest,
} from './modbus.ts';
export { readPcap, type CapturedFrame } from './pcap.ts';
export { CaptureReader } from './capture-reader.ts';
export { dissectCapture } from './dissect/dissect-capture.ts';
export { PACKET_FIELDS, type FieldName as PacketFieldName } from './dissect/fields.ts';
export { showFieldValue, type Packet, type PacketField, type PacketLayer } from './dissect/packet.ts';
export { compileFilter, FILTER_LIMITS, type PacketFilter } from './filter/compile-filter.ts';
export * from './filter/linear-patterns.ts';
export { filterForField } from './filter/filter-for-field.ts';
export * from './statistics.ts';
export { joinOctets, readHex } from './octets.ts';

export interface PacketsView {
  /** The file names of the lab's captures. */
  readonly captures: readonly string[];
}
