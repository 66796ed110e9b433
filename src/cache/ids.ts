let last = 0;

/** A number for a key, which nothing else has had. */
export function newId(): number {
  return ++last;
}

const ids = new WeakMap<object, number>();

/** A number that stands for this very object in a key. The object must not change. */
export function idOf(thing: object): number {
  let id = ids.get(thing);
  if (id === undefined) {
    id = newId();
    ids.set(thing, id);
  }
  return id;
}
