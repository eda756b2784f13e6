//! The start of a database's own file. It is read by hand, because SQLite may write to a file that
//! it only opens.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// "PyFj", in the header of every file of ours.
pub const APPLICATION_ID: i32 = 0x5079_466a;

/// What a file says of itself, before any write-ahead log is applied to it.
pub struct Header {
    pub is_ours: bool,
    /// Whether it was last written with a write-ahead log. A compacted backup was not.
    pub uses_a_log: bool,
    /// SQLite's count of changes to the schema. Each server raises it as it starts, so a copy from
    /// before that has a lower one, and so has a copy by SQLite's `.backup`.
    pub stamp: u32,
}

impl Header {
    /// `None` if the file is missing or empty.
    ///
    /// The caller must hold the database's lock. Closing the file would drop the locks that SQLite
    /// holds on it anywhere in this process.
    pub fn read(path: &Path) -> io::Result<Option<Self>> {
        let mut bytes = Vec::new();
        match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file?.take(72).read_to_end(&mut bytes)?,
        };
        let number_at =
            |offset| bytes.get(offset..)?.first_chunk().copied().map(u32::from_be_bytes);
        Ok((!bytes.is_empty()).then(|| Self {
            is_ours: bytes.starts_with(b"SQLite format 3\0")
                && number_at(68) == Some(APPLICATION_ID.cast_unsigned()),
            uses_a_log: bytes.get(18) == Some(&2),
            stamp: number_at(40).unwrap_or(0),
        }))
    }
}
