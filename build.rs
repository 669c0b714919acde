//! Generates the C header into `OUT_DIR`.
//!
//! The copy in `include/` is committed and refreshed by `make header`: a build script that wrote
//! there would break `cargo package`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "capi")]
    generate_header();
    // MSVC names a debug file after its program or library, and ours have the same name.
    if std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|env| env == "msvc") {
        let out_dir = std::env::var("OUT_DIR").expect("cargo sets OUT_DIR");
        println!("cargo::rustc-link-arg-bins=/PDB:{out_dir}/fliperama-command.pdb");
    }
}

#[cfg(feature = "capi")]
fn generate_header() {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src/ffi");

    let mut config = cbindgen::Config::from_file("cbindgen.toml").expect("cbindgen.toml is valid");
    let macros = config.after_includes.take().unwrap_or_default();
    config.after_includes = Some(format!(
        "\n/* The version of this header. flp_version() gives that of the library in use. */\n\
         #define FLP_VERSION_MAJOR {}\n\
         #define FLP_VERSION_MINOR {}\n\
         #define FLP_VERSION_PATCH {}\n\
         #define FLP_VERSION \"{}\"\n\n{macros}",
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
        env!("CARGO_PKG_VERSION"),
    ));
    let out_dir = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    // Reading the source, not the crate, spares a nested `cargo metadata`, which needs the network.
    let generated = cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs");
    match generated.generate() {
        Ok(header) => {
            let mut text = Vec::new();
            header.write(&mut text);
            let text = mark_statuses(&String::from_utf8_lossy(&text));
            std::fs::write(std::path::Path::new(&out_dir).join("fliperama.h"), text)
                .expect("OUT_DIR can be written");
        }
        // The compiler is about to explain the same syntax error, and better.
        Err(cbindgen::Error::ParseSyntaxError { .. }) => {}
        Err(error) => panic!("cannot generate the C header: {error}"),
    }
}

/// Marks each function that returns a status. cbindgen would need `#[must_use]` on every one.
#[cfg(feature = "capi")]
fn mark_statuses(header: &str) -> String {
    let mark = |part: &str| match part.strip_suffix(");\n") {
        Some(head) if part.contains("\nflp_status flp_") => format!("{head}) FLP_MUST_CHECK;\n"),
        _ => part.to_owned(),
    };
    header.split_inclusive(");\n").map(mark).collect()
}
