//! Imports run one way.

use std::path::Path;

/// Each package's sources, and their folders. Each folder may use those before it; Cargo keeps the packages in order.
const LAYERS: [(&str, &[&str]); 3] = [
    ("crates/touchline-core/src", &["club", "engine", "analysis"]),
    ("crates/touchline-lab/src", &["lab", "competition"]),
    ("src", &["formats", "store", "workflows", "app", "cli"]),
];

/// Without its tests, which may borrow any layer's fixtures.
fn source(path: &Path) -> String {
    if path.file_stem().is_some_and(|stem| stem == "tests" || stem == "testing") {
        String::new()
    } else if path.is_dir() {
        path.read_dir().unwrap().map(|entry| source(&entry.unwrap().path())).collect()
    } else {
        std::fs::read_to_string(path).unwrap().split("mod tests {").next().unwrap().to_owned()
    }
}

#[track_caller]
fn assert_uses_none_of(package: &str, layer: &str, barred: &[&str]) {
    let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join(package).join(layer));
    barred.iter().for_each(|other| assert!(!source.contains(&format!("crate::{other}::")), "{layer} uses {other}"));
}

#[test]
fn a_layer_uses_only_those_before_it_and_the_clubhouse_none() {
    for (package, layers) in LAYERS {
        layers.iter().enumerate().for_each(|(nth, layer)| assert_uses_none_of(package, layer, &layers[nth + 1..]));
        assert_uses_none_of("src", "clubhouse", layers);
    }
}
