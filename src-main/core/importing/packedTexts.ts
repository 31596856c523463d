// Many short texts as one run of UTF-8. Joined into one string, they would stay in memory until a full collection.

export interface PackedTexts {
  bytes: Uint8Array<ArrayBuffer>
  /** Where each text ends. */
  ends: Uint32Array
}

const MOST_BYTES_A_CHARACTER = 3

/** One serves many batches, so that its room is used again. */
export class TextPacker {
  #room = Buffer.alloc(0)
  #ends: number[] = []

  add(text: string): void {
    const used = this.#ends.at(-1) ?? 0
    const needed = used + text.length * MOST_BYTES_A_CHARACTER
    if (needed > this.#room.length) this.#room = Buffer.concat([this.#room], needed * 2)
    this.#ends.push(used + this.#room.write(text, used))
  }

  /** Gives what was added, and starts afresh. */
  take(): PackedTexts {
    const ends = new Uint32Array(this.#ends.splice(0))
    return { bytes: new Uint8Array(this.#room.subarray(0, ends.at(-1) ?? 0)), ends }
  }
}

export function startOf({ ends }: PackedTexts, index: number): number {
  return index > 0 ? (ends[index - 1] ?? 0) : 0
}

export function textAt(texts: PackedTexts, index: number): string {
  const { buffer, byteOffset, length } = texts.bytes
  return Buffer.from(buffer, byteOffset, length).toString('utf8', startOf(texts, index), texts.ends[index])
}
