//! A release build embeds `data/`, so it must notice a new file. A debug build reads the folder when it runs.

fn main() {
    let is_embedded = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    println!("cargo::rerun-if-changed={}", if is_embedded { "data" } else { "build.rs" });
}
