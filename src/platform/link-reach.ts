/** From where a link can be opened. */
export type Reach = 'computer' | 'network' | 'anywhere';

const LOOPBACK = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;
const PRIVATE_ADDRESS =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|\[(f[cd][\da-f]{2}|fe80):.*)$/;
const PRIVATE_NAME = /^([^.:]+|.+\.(local|lan|internal|home\.arpa))$/;

/** `hostname` is as `location` gives it, and empty for a page opened from a file. */
export function reachOf(hostname: string): Reach {
  const host = hostname.replace(/\.$/, '');
  if (LOOPBACK.test(host)) return 'computer';
  return PRIVATE_ADDRESS.test(host) || PRIVATE_NAME.test(host) ? 'network' : 'anywhere';
}
