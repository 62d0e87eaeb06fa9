/** SHA-256 (FIPS 180-4). `crypto.subtle` is withheld on plain HTTP, as on a home network. */

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/**
 * The first 32 bits after the point of a root. Found in whole numbers, since browsers may round
 * `Math.cbrt` as they like.
 * @param {number} prime
 * @param {bigint} degree
 */
function fractionOfRoot(prime, degree) {
  const scaled = BigInt(prime) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 36n; bit > 0n; bit >>= 1n) if ((root | bit) ** degree <= scaled) root |= bit;
  return Number(root & 0xffffffffn);
}

const START = PRIMES.slice(0, 8).map((prime) => fractionOfRoot(prime, 2n));
const ROUNDS = PRIMES.map((prime) => fractionOfRoot(prime, 3n));

/**
 * @param {number} word
 * @param {number} by
 */
const rotateRight = (word, by) => (word >>> by) | (word << (32 - by));

/**
 * @param {number[]} state
 * @param {DataView} block
 */
function compress(state, block) {
  const words = Array.from({ length: 16 }, (_word, at) => block.getUint32(4 * at));
  for (let at = 16; at < 64; at++) {
    const [early, late] = [words[at - 15], words[at - 2]];
    const first = rotateRight(early, 7) ^ rotateRight(early, 18) ^ (early >>> 3);
    const second = rotateRight(late, 17) ^ rotateRight(late, 19) ^ (late >>> 10);
    words.push((words[at - 16] + first + words[at - 7] + second) | 0);
  }
  const mixed = words.reduce(([a, b, c, d, e, f, g, last], word, at) => {
    const choice =
      (rotateRight(e, 6) ^ rotateRight(e, 11) ^ rotateRight(e, 25)) + ((e & f) ^ (~e & g));
    const majority =
      (rotateRight(a, 2) ^ rotateRight(a, 13) ^ rotateRight(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const sum = last + choice + ROUNDS[at] + word;
    return [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
  }, state);
  return state.map((word, at) => (word + mixed[at]) >>> 0);
}

/**
 * @param {Uint8Array} bytes
 * @returns {string} In hex.
 */
export function sha256(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  new DataView(padded.buffer).setBigUint64(padded.length - 8, BigInt(8 * bytes.length));
  let state = START;
  for (let at = 0; at < padded.length; at += 64)
    state = compress(state, new DataView(padded.buffer, at, 64));
  return state.map((word) => word.toString(16).padStart(8, "0")).join("");
}
