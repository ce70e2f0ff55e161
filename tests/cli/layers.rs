//! Imports run one way.

use std::path::Path;

/// Each may use those before it.
const LAYERS: [&str; 10] =
    ["club", "engine", "analysis", "lab", "competition", "formats", "store", "workflows", "app", "cli"];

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

#[test]
fn a_layer_uses_only_those_before_it_and_the_clubhouse_none() {
    let barred = LAYERS.into_iter().enumerate().map(|(nth, layer)| (layer, &LAYERS[nth + 1..]));
    for (layer, barred) in barred.chain([("clubhouse", &LAYERS[..])]) {
        let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        barred.iter().for_each(|other| assert!(!source.contains(&format!("crate::{other}::")), "{layer} uses {other}"));
    }
}
