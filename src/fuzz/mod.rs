//! What the targets in `fuzz/` check. Each function panics on an input that breaks its promise.

mod record;
mod text;

pub use self::{
    record::{Overwrite, Splice, record},
    text::{code, cursor, page_token, room_code, token},
};

/// The parsers that `api` keeps to itself, and what they lean on.
#[allow(dead_code, unused_imports, reason = "the services use the rest")]
#[path = "../api"]
mod api {
    pub mod arguments;
    pub mod error;
    pub mod language;
    pub mod token;
    pub mod wire;
}
