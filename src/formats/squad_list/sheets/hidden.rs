//! The parts of a web page that a browser does not show.

use std::collections::BTreeSet;

use html5gum::StartTag;

/// Scripts and the like, and footnote marks.
const NEVER_READ: [&str; 8] = ["script", "style", "noscript", "template", "title", "svg", "select", "sup"];
/// These have no end tag, and no text to hide.
const VOID: [&str; 13] =
    ["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"];
/// What the common style sheets hide, which a saved page only links to.
const HIDDEN_CLASSES: [&str; 7] =
    ["hidden", "sr-only", "visually-hidden", "visuallyhidden", "screen-reader-text", "sortkey", "mw-editsection"];
const ROW_GROUPS: [&str; 3] = ["thead", "tbody", "tfoot"];

/// Follows a page's tags, and says which of them and of its text are hidden.
#[derive(Default)]
pub(super) struct Hidden {
    /// Those of the page's own rules that hide: `.class`, `tag.class` or `#id`.
    selectors: BTreeSet<String>,
    open: Option<Element>,
}

/// The outermost that is hidden.
struct Element {
    name: String,
    /// How many of its name are open, and how many tables are within it.
    depth: usize,
    tables: usize,
}

impl Hidden {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Gives whether the element is hidden.
    pub fn start(&mut self, name: &str, tag: &StartTag<()>, in_a_table: bool) -> bool {
        self.open.take_if(|open| open.tables == 0 && open.is_ended_by(name, in_a_table));
        if self.open.is_none() && !VOID.contains(&name) && !(tag.self_closing && name == "svg") && self.hides(name, tag)
        {
            self.open = Some(Element { name: name.to_owned(), depth: 0, tables: 0 });
        }
        let Some(open) = &mut self.open else { return false };
        open.depth += usize::from(open.name == name && (open.tables == 0 || name == "table"));
        open.tables += usize::from(name == "table");
        true
    }

    /// Gives whether the end tag is a hidden element's.
    pub fn end(&mut self, name: &str) -> bool {
        let Some(open) = &mut self.open else { return false };
        let ends_what_holds_it = open.tables == 0 && open.name != name && level(name) < level(&open.name);
        open.depth -= usize::from(open.name == name && (open.tables == 0 || name == "table"));
        open.tables -= usize::from(name == "table" && open.tables > 0);
        self.open.take_if(|open| open.depth == 0 || ends_what_holds_it);
        !ends_what_holds_it
    }

    /// Notes the rules in text that is hidden as a style sheet. Those for some screens only are passed over.
    pub fn read(&mut self, text: &str) {
        if self.open.as_ref().is_none_or(|open| open.name != "style") {
            return;
        }
        let mut depth = 0_usize;
        for rule in text.split('}') {
            depth += rule.matches('{').count();
            if let Some((selectors, _)) = rule.split_once('{').filter(|(_, style)| depth == 1 && is_hiding(style)) {
                let selectors = selectors.rsplit("*/").next().unwrap_or_default();
                self.selectors.extend(selectors.split(',').map(|selector| within_tables(selector).to_owned()));
            }
            depth = depth.saturating_sub(1);
        }
    }

    fn hides(&self, name: &str, tag: &StartTag<()>) -> bool {
        let is_hidden_class = |class: &str| {
            HIDDEN_CLASSES.contains(&class)
                || [format!(".{class}"), format!("{name}.{class}")].iter().any(|it| self.selectors.contains(it))
        };
        let classes = || attribute(tag, "class").unwrap_or_default().split_whitespace();
        // `hidden md:table-cell` is hidden only on a small screen.
        let depends_on_the_screen = || classes().any(|class| class.contains(':'));
        NEVER_READ.contains(&name)
            // A page that a script reveals is still a page.
            || (!matches!(name, "html" | "body")
                && (attribute(tag, "hidden").is_some()
                    || attribute(tag, "style").is_some_and(is_hiding)
                    || (classes().any(is_hidden_class) && !depends_on_the_screen())
                    || attribute(tag, "id").is_some_and(|id| self.selectors.contains(&format!("#{id}")))))
    }
}

impl Element {
    /// Whether a start tag implies its end tag, which a page may leave out.
    fn is_ended_by(&self, start: &str, in_a_table: bool) -> bool {
        match start {
            "table" => !in_a_table && matches!(self.name.as_str(), "p" | "span" | "sup" | "a"),
            "p" | "li" => self.name == start,
            _ => in_a_table && level(start) < OTHER && level(start) <= level(&self.name),
        }
    }
}

const OTHER: u8 = 4;

/// How far into a table an element stands.
fn level(name: &str) -> u8 {
    match name {
        "table" => 0,
        _ if is_row_group(name) => 1,
        "tr" => 2,
        "td" | "th" => 3,
        _ => OTHER,
    }
}

pub(super) fn is_row_group(name: &str) -> bool {
    ROW_GROUPS.contains(&name)
}

/// `.key` from `table td .key`, which takes in every cell.
fn within_tables(selector: &str) -> &str {
    let (above, own) = selector.trim().rsplit_once(' ').unwrap_or(("", selector.trim()));
    if above.split_whitespace().all(|name| name == ">" || level(name) < OTHER) { own } else { selector }
}

fn is_hiding(style: &str) -> bool {
    let style = String::from_iter(style.split_whitespace()).to_ascii_lowercase();
    let hides =
        |rule: &str| ["display:none", "visibility:hidden", "visibility:collapse"].iter().any(|it| rule.starts_with(it));
    style.split(';').any(hides)
}

pub(super) fn attribute<'a>(tag: &'a StartTag<()>, name: &str) -> Option<&'a str> {
    str::from_utf8(tag.attributes.get(name.as_bytes())?).ok()
}
