//! Counting what is open, so that it can be bounded.

use std::{collections::HashMap, hash::Hash, sync::Arc};

use parking_lot::Mutex;

/// How many things are open in all, and for each key. It holds only the keys that have some.
pub struct Tally<K> {
    counts: Mutex<Counts<K>>,
    in_all: usize,
    for_each: usize,
}

struct Counts<K> {
    all: usize,
    by_key: HashMap<K, usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Full {
    InAll,
    ForKey,
}

/// One open thing, counted until it is dropped.
pub struct Counted<K: Hash + Eq> {
    tally: Arc<Tally<K>>,
    key: Option<K>,
}

impl<K: Hash + Eq + Copy> Tally<K> {
    pub fn new(in_all: usize, for_each: usize) -> Arc<Self> {
        Arc::new(Self {
            counts: Counts { all: 0, by_key: HashMap::new() }.into(),
            in_all,
            for_each,
        })
    }

    /// With no key, it counts only towards the total.
    pub fn open(self: &Arc<Self>, key: Option<K>) -> Result<Counted<K>, Full> {
        let mut counts = self.counts.lock();
        if counts.all >= self.in_all {
            return Err(Full::InAll);
        }
        if let Some(key) = key {
            match counts.by_key.entry(key).or_default() {
                count if *count >= self.for_each => return Err(Full::ForKey),
                count => *count += 1,
            }
        }
        counts.all += 1;
        Ok(Counted { tally: self.clone(), key })
    }
}

impl<K: Hash + Eq> Drop for Counted<K> {
    fn drop(&mut self) {
        let mut counts = self.tally.counts.lock();
        counts.all -= 1;
        if let Some(key) = self.key.take()
            && let Some(count @ 2..) = counts.by_key.remove(&key)
        {
            counts.by_key.insert(key, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_bounds_each_key_and_the_total_and_forgets_what_has_closed() {
        let tally = Tally::new(4, 2);
        let mut open = vec![tally.open(Some('a')).unwrap(), tally.open(Some('a')).unwrap()];
        assert_eq!(tally.open(Some('a')).err(), Some(Full::ForKey));
        open.extend([tally.open(Some('b')).unwrap(), tally.open(None).unwrap()]);
        assert_eq!(tally.open(Some('c')).err(), Some(Full::InAll));
        open.swap_remove(0);
        open.push(tally.open(Some('a')).unwrap());
        drop(open);
        let counts = tally.counts.lock();
        assert_eq!((counts.all, counts.by_key.len()), (0, 0));
    }
}
