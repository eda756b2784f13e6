#![no_main]

use picafija::fuzz::{Overwrite, Splice, record};

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<Overwrite>, Vec<Splice>)| {
    record(input.0, &input.1, &input.2);
});
