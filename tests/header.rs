//! The committed header is the one that cbindgen generates.

#[test]
fn the_committed_header_is_current() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/fliperama.h"));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/include/fliperama.h");
    if std::env::var_os("FLIPERAMA_WRITE_HEADER").is_some() {
        std::fs::write(path, generated).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(committed.lines().eq(generated.lines()), "the header is stale: run `make header`");
}
