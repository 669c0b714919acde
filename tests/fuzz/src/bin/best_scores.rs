#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fliperama_fuzz::best_scores(bytes);
});
