//! The two promises to those who use a release: what it stored opens whole, and programs written
//! against it keep working. `docs/compatibility.md` has the overview, and `cluster/upgrade.rs` the
//! rolling upgrade.

mod calls;
mod databases;
mod format_2;
mod large;
mod play_on;
mod programs;
mod recording;

/// The path of the released server, which `tests/released/build-server` makes.
pub fn binary() -> String {
    std::env::var("PICAFIJA_RELEASED").expect("tests/run builds the released server")
}
