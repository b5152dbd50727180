// Hashes, since `crypto.subtle` is missing on plain http. Their types are in noble.d.ts.

export { hmac } from "../vendor/noble-hashes/hmac.js";
export { sha256 } from "../vendor/noble-hashes/sha2.js";
export { bytesToHex, hexToBytes, utf8ToBytes } from "../vendor/noble-hashes/utils.js";
