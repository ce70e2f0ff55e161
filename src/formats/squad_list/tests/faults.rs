//! What is refused, and in which words.

use super::*;

#[test]
fn a_fault_gives_its_row_and_cause() {
    for (from, to, message) in [
        ("9,4,2,0", "9,4,2,1", "list:3: the attributes add up to 31 points, but the maximum is 30"),
        ("DF,5", "DF,11", "list:3: Speed is \"11\", but must be from 0 to 10"),
        ("DF,5", "DF,55", "list:3: Speed is \"55\", but must be from 0 to 10"),
        ("DF,5", "DF,-1", "list:3: Speed is \"-1\", but must be from 0 to 10"),
        ("DF,5", "DF,4.5", "list:3: Speed is \"4.5\", but must be a whole number of points"),
        ("DF,5", "DF,fast", "list:3: Speed is \"fast\", but must be a number"),
        ("DF,5", "DF,#DIV/0!", "list:3: Speed is \"#DIV/0!\", but must be a number"),
        ("5,J", "five,J", "list:3: No is \"five\", but must be a shirt number"),
        ("5,Jürgen Maß", "\n\n5,", "list:5: the player has no name"),
        ("Jürgen Maß", "Maß, Jürgen", "list:3: the row has 11 cells, but the header has 10;"),
        ("Jürgen", "\"Jürgen", "list:3: a quotation mark (\") opens a cell and is not closed"),
        ("Jürgen", &"J".repeat(5_000), "list:3: the name is longer than 200 characters"),
        ("Jürgen", "\u{1b}[2J", "list:3: the name contains a line break or another control character"),
        ("Jürgen", "J\0", "list:3: is not text"),
    ] {
        let refusal = refusal(CLEAN.replacen(from, to, 1));
        assert!(refusal.starts_with(message) && refusal.lines().count() == 1, "{to}: {refusal}");
    }
}

#[test]
fn a_list_with_no_names_gives_its_columns() {
    let message = "list: cannot find the column with the players' names; the columns are \"No\", \"Who\", \"Pos\"";
    assert_eq!(refusal("No,Who,Pos\n1,Ana,GK"), message);
}

#[test]
fn a_measure_that_could_be_in_another_unit_is_refused() {
    assert!(refusal("Name,Height\nAna,5.11").starts_with("list:2: Height is \"5.11\", but must be from 100 to 230 cm"));
    assert!(refusal("Name,Weight\nA,70\nB,75\nC,181").starts_with("list:4: Weight is \"181\""));
}

#[test]
fn ratings_out_of_ten_under_our_own_headings_need_the_scale_to_be_chosen() {
    let mut list = open(CLEAN.replace("7,4,6,1,4,8,0", "9,8,9,3,7,9,1"));
    assert_eq!(list.read(None).unwrap_err().remedies(), [Remedy::Scale]);
    list.scale = Some(Scale::Ten);
    assert_eq!(points(&list.read(None).unwrap().teams[0].players[2]), [6, 5, 7, 1, 4, 7, 0]);
}

#[test]
fn only_the_first_faults_are_shown() {
    let message = refusal(format!("Name,Foot\n{}", "Ana,sideways\n".repeat(50)));
    assert_eq!((message.lines().count(), message.lines().last()), (21, Some("list: and 30 more")));
}

#[test]
fn what_is_not_a_squad_list_is_named() {
    for (bytes, message) in [
        (&b" \n"[..], "list: is empty"),
        (b"Name,Position\n", "list: has no players"),
        (b"No,Name,,No,Name\n1,Ana,,9,Bea", "list: has tables side by side"),
        (b"%PDF-1.7", "list: is a PDF;"),
        (b"[ {\"name\": \"Ana\"} ]", "list: is JSON;"),
        (b"<html><p>Not found</p></html>", "list: is a web page or XML with no table"),
        (b"PK\x03\x04 and no more", "list: cannot be read as a workbook"),
    ] {
        assert!(refusal(bytes).starts_with(message), "{}", refusal(bytes));
    }
}

#[test]
fn text_beyond_the_limits_is_refused() {
    assert!(refusal(vec![b' '; MOST_BYTES + 1]).contains("over 64 MiB"));
    assert!(refusal("a\n".repeat(limits::MOST_ROWS + 1)).contains("more than 200,000 rows"));
    assert!(refusal("a,".repeat(limits::MOST_COLUMNS + 1)).contains("more than 1,000 columns"));
    assert!(refusal("<table><tr><td>".repeat(200)).contains("tables inside each other"));
    assert!(refusal(format!("Name\n{}", "Ana\n".repeat(100))).contains("100 players and no column for their clubs"));
}

#[test]
fn control_characters_reach_neither_the_notes_nor_the_preview() {
    let list = open("Name,Position,\u{1b}[1mAge\nAna,\u{9b}2J,\u{7}9");
    let columns = list.columns().iter().flat_map(|column| column.examples.iter().chain([&column.heading]));
    let shown: String = columns.cloned().chain(list.read(None).unwrap().notes).collect();
    assert!(shown.contains("\\u{1b}[1mAge") && !shown.contains(char::is_control), "{shown}");
}
