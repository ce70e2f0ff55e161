//! The manual's links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

fn pages(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| pages(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|it| it == "md").then(|| path.to_owned())),
    }
}

/// As GitHub makes them.
fn has_anchor(page: &Path, anchor: &str) -> bool {
    let text = fs::read_to_string(page).unwrap().to_lowercase();
    let mut headings = text.lines().filter(|line| line.starts_with('#')).filter_map(|line| line.split_once(' '));
    headings.any(|(_, it)| it.replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-', "") == anchor)
}

#[test]
fn every_link_and_picture_is_there() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut broken = Vec::new();
    for page in ["README.md", "README.pt-BR.md", "docs"].iter().flat_map(|path| pages(&root.join(path))) {
        let text = fs::read_to_string(&page).unwrap().replace("src=\"", "](");
        let links = text.split("](").skip(1).filter_map(|rest| rest.split([')', '"']).next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if !target.exists() || !anchor.is_empty() && !has_anchor(&target, anchor) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}
