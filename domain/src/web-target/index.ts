export * from './cookie-jar.ts';
export {
  headerValue,
  isHtmlResponse,
  resolveTargetUrl,
  urlOfRequest,
  type HeaderList,
  type TargetExchange,
  type TargetRequest,
  type TargetResponse,
} from './messages.ts';
export * from './raw-http.ts';
export * from './target-client.ts';
export * from './web-lab.ts';
