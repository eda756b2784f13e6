//! What the targets in `fuzz/` check. Each function panics on an input that breaks its promise.

mod record;
mod text;

pub use self::{
    record::{Overwrite, Splice, record},
    text::{code, cursor, page_token, room_code, token},
};
