#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| picafija::fuzz::cursor(text));
