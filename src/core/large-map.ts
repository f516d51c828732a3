import * as v from 'valibot';

type Guard<Value> = (input: unknown) => input is Value;

export const isText: Guard<string> = (input) => typeof input === 'string';
export const isNumber: Guard<number> = (input) => typeof input === 'number';

/** For a map of thousands of entries, which `v.map` would be slow to check and would copy. */
export function largeMapSchema<Key, Value>(
  isKey: Guard<Key>,
  isValue: Guard<Value>,
): v.GenericSchema<Map<Key, Value>> {
  return v.custom<Map<Key, Value>>((input) => {
    let isSound = input instanceof Map;
    if (input instanceof Map)
      input.forEach((value, key) => (isSound &&= isKey(key) && isValue(value)));
    return isSound;
  });
}
