//! A map kept as a sorted list. Each kind of `BTreeMap` would add kilobytes to the WebAssembly.

/// Keys in ascending order, each with its value.
pub type SortedMap<Key, Value> = Vec<(Key, Value)>;

/// The value of `key`, which is added if it is new.
pub fn entry<Key: Ord, Value: Default>(map: &mut SortedMap<Key, Value>, key: Key) -> &mut Value {
    let index = map.partition_point(|(known, _)| *known < key);
    if map.get(index).is_none_or(|(known, _)| *known != key) {
        map.insert(index, (key, Value::default()));
    }
    &mut map[index].1
}
