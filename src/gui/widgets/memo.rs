//! Keeps the last result of some slow drawing, for as long as it is asked for the same thing.

pub(crate) struct Memo<Key, Value>(Option<(Key, Value)>);

impl<Key, Value> Default for Memo<Key, Value> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq, Value> Memo<Key, Value> {
    /// `key` must hold everything that `make` depends on.
    pub(crate) fn get(&mut self, key: Key, make: impl FnOnce(&Key) -> Value) -> &mut Value {
        self.0.take_if(|(old, _)| *old != key);
        let (_, value) = self.0.get_or_insert_with(|| {
            let value = make(&key);
            (key, value)
        });
        value
    }

    pub(crate) fn last_key(&self) -> Option<&Key> {
        self.0.as_ref().map(|(key, _)| key)
    }

    pub(crate) fn last_value(&self) -> Option<&Value> {
        self.0.as_ref().map(|(_, value)| value)
    }
}
