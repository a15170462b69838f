/** 32-bit FNV-1a, which can go on from an earlier hash. Stored values depend on it, so it must not change. */
export function hashOf(text: string, hash = 0x811c9dc5): number {
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}
