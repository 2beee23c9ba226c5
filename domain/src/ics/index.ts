export * from './ics-view.ts';
export * from './plant-recorder.ts';
export {
  approach,
  definePlant,
  plantReadings,
  registerValue,
  runPlant,
  tagsInAlarm,
  type Plant,
  type PlantLayout,
  type PlantPipe,
  type PlantPoint,
  type PlantUnit,
  type PlantUnitKind,
  type PlantValues,
} from './plant.ts';
export { answerFrame } from './plc.ts';
