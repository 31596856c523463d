interface Cache<Key, Value> {
  get(key: Key): Value | undefined
  set(key: Key, value: Value): unknown
}

/** What a Map or a WeakMap holds under a key. It is made and stored on first use. */
export function cached<Key, Value>(cache: Cache<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  let value = cache.get(key)
  if (value === undefined) cache.set(key, (value = make()))
  return value
}

/** Caches a function's result for as long as its argument lives. Neither may be changed afterwards. */
export function once<Key extends object, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const made = new WeakMap<Key, Made>()
  return (key) => cached(made, key, () => make(key))
}

/** A cache that keeps one value for each key, and makes it again when asked for another version. */
export function versioned<Key extends object, Value>() {
  const values = new WeakMap<Key, { version: string; value: Value }>()
  return (key: Key, version: string, make: () => Value): Value => {
    let held = values.get(key)
    if (held?.version !== version) values.set(key, (held = { version, value: make() }))
    return held.value
  }
}
