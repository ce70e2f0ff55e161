//! Every language has exactly the messages that the code uses, with the arguments that the code gives.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use proc_macro2::{TokenStream, TokenTree};
use touchline_text::Language;

type Names = BTreeSet<String>;

/// A use of `t!` or `t_one_of!`.
struct Call {
    file: PathBuf,
    id: String,
    arguments: Names,
    is_one_of: bool,
}

/// A message of a Fluent file.
struct Message {
    variables: Names,
    is_one_of: bool,
}

fn files(path: &Path, extension: &str) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().flat_map(|entry| files(&entry.path(), extension)).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|it| it == extension).then(|| path.to_owned())),
    }
}

fn find_calls(tokens: TokenStream, file: &Path, calls: &mut Vec<Call>) {
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..index]
            && (name == "t" || name == "t_one_of")
            && mark.as_char() == '!'
        {
            let inside = Vec::from_iter(group.stream());
            let parts = inside.split(|token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ','));
            let mut starts = parts.filter_map(|part| part.first().map(ToString::to_string));
            let id = starts.next().unwrap_or_default().trim_matches('"').to_owned();
            let is_one_of = name == "t_one_of";
            let arguments = starts.skip(usize::from(is_one_of)).collect();
            calls.push(Call { file: file.to_owned(), id, arguments, is_one_of });
        }
        find_calls(group.stream(), file, calls);
    }
}

/// Those of the whole workspace, but for its tests.
fn calls() -> Result<Vec<Call>, Box<dyn std::error::Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?;
    let mut calls = Vec::new();
    for path in ["src", "crates", "packaging"].iter().flat_map(|folder| files(&root.join(folder), "rs")) {
        let file = path.strip_prefix(&root)?;
        if !file.with_extension("").iter().any(|part| part.to_string_lossy().ends_with("tests")) {
            let source = fs::read_to_string(&path)?;
            find_calls(source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default().parse()?, file, &mut calls);
        }
    }
    Ok(calls)
}

/// A selector may only be a number, since nothing could check that its other variants match the code.
fn find_variables(pattern: &Pattern<&str>, variables: &mut Names) -> Result<(), String> {
    fn inline(expression: &InlineExpression<&str>, variables: &mut Names) -> Result<(), String> {
        match expression {
            InlineExpression::VariableReference { id } => variables.extend([id.name.to_owned()]),
            InlineExpression::StringLiteral { .. } => {}
            InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
                arguments.positional.iter().try_for_each(|argument| inline(argument, variables))?;
            }
            _ => return Err("has a placeable that is not a variable, a string or NUMBER".into()),
        }
        Ok(())
    }
    const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(expression) } => inline(expression, variables)?,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                inline(selector, variables)?;
                for variant in variants {
                    if matches!(variant.key, VariantKey::Identifier { name } if !PLURALS.contains(&name)) {
                        return Err("has a variant that is not a number or a plural".into());
                    }
                    find_variables(&variant.value, variables)?;
                }
            }
        }
    }
    Ok(())
}

fn messages(language: Language, faults: &mut Vec<String>) -> std::io::Result<BTreeMap<String, Message>> {
    let mut messages = BTreeMap::new();
    for path in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("data/{language}")), "ftl") {
        let source = fs::read_to_string(&path)?;
        for entry in fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(readable, _)| readable).body {
            if let Entry::Junk { content } = entry {
                faults.push(format!("{} cannot be read at: {}", path.display(), content.trim()));
            } else if let Entry::Message(message) = entry {
                let (id, mut variables) = (message.id.name, Names::new());
                let mut patterns = message.value.iter().chain(message.attributes.iter().map(|it| &it.value));
                let fault = patterns.try_for_each(|pattern| find_variables(pattern, &mut variables)).err();
                faults.extend(fault.map(|fault| format!("{language}: {id} {fault}")));
                let is_one_of = !message.attributes.is_empty();
                if messages.insert(id.to_owned(), Message { variables, is_one_of }).is_some() {
                    faults.push(format!("{language}: {id} is defined twice"));
                }
            }
        }
    }
    Ok(messages)
}

#[test]
fn every_language_has_the_messages_and_arguments_that_the_code_uses() {
    let (calls, mut faults) = (calls().unwrap(), Vec::new());
    for language in Language::all() {
        let messages = messages(language, &mut faults).unwrap();
        for Call { file, id, arguments, is_one_of } in &calls {
            let fault = match messages.get(id) {
                None => "is missing".to_owned(),
                Some(message) if message.is_one_of != *is_one_of => "has attributes only if t_one_of! uses it".into(),
                Some(message) if message.variables == *arguments => continue,
                // A commentator need not mention all that the English one does.
                Some(it) if *is_one_of && language != Language::english() && it.variables.is_subset(arguments) => {
                    continue;
                }
                Some(message) => format!("uses {:?}, but is given {arguments:?}", message.variables),
            };
            faults.push(format!("{language}: {id} {fault} ({})", file.display()));
        }
        let used = BTreeSet::from_iter(calls.iter().map(|call| &call.id));
        faults.extend(messages.keys().filter(|id| !used.contains(id)).map(|id| format!("{language}: {id} is unused")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_folder_is_a_language() {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("data")).unwrap();
    let folders = Names::from_iter(folders.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    assert_eq!(folders, Language::all().map(|language| language.to_string()).collect());
}
