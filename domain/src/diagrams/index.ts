export {
  type Device,
  type Diagram,
  type DiagramBody,
  type DiagramBox,
  type DiagramFault,
  type NetworkLink,
  type NetworkNode,
  type SequenceStep,
  type TreeNode,
} from './diagram.ts';
export * from './parse-diagram.ts';
