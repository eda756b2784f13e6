//! The checksums by which stored data is served as it was written, or not at all.

use sha2::{Digest, Sha256};

use super::engine::{FromValue, Value};

/// The first 64 bits of a SHA-256. A log's covers its secrets, so none ever leaves the server.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Checksum(i64);

impl Checksum {
    /// The checksum of some byte strings. Each is hashed after its length, so that no byte can move
    /// from one to the next unnoticed.
    pub fn of(parts: &[&[u8]]) -> Self {
        let mut hash = Sha256::new();
        for part in parts {
            hash.update((part.len() as u32).to_be_bytes());
            hash.update(part);
        }
        let digest = hash.finalize();
        Self(i64::from_be_bytes(*digest.first_chunk().expect("a digest has 32 bytes")))
    }

    /// The checksum of a log that had this one, and has gained a record.
    pub fn extended(self, seq: u32, record: &[u8]) -> Self {
        Self::of(&[&self.0.to_be_bytes(), &seq.to_be_bytes(), record])
    }

    /// The checksum of a log that has this one, together with the format that the log needs.
    pub fn sealed(self, format: u32) -> Self {
        Self::of(&[&self.0.to_be_bytes(), &format.to_be_bytes()])
    }
}

impl std::fmt::Debug for Checksum {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Checksum(..)")
    }
}

impl FromValue<'_> for Checksum {
    fn from_value(value: &Value) -> Option<Self> {
        i64::from_value(value).map(Self)
    }
}

impl From<Checksum> for Value {
    fn from(checksum: Checksum) -> Self {
        Self::Integer(checksum.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The stored format depends on these values. Python's hashlib gives the same.
    #[test]
    fn the_method_is_fixed() {
        let first = Checksum::of(&[b"ABCD2345", b"setup"]);
        assert_eq!(first.0, 7_916_476_437_109_143_182);
        assert_eq!(first.extended(1, b"record").0, -238_257_377_203_479_928);
        assert_eq!(first.sealed(2).0, -5_372_707_056_996_970_840);
    }
}
