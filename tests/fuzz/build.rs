fn main() {
    println!("cargo::rerun-if-changed=../c");
    println!("cargo::rerun-if-changed=../../include");
    let mut build = cc::Build::new();
    build.file("../c/random_calls.c").include("../../include").define("FUZZING", None);
    build.warnings_into_errors(true).compile("random_calls");
}
