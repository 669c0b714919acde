//! The assignment's style rules, as far as a program can check them on `examples/c/pacman.c`.

const SOURCE: &str = include_str!("../../examples/c/pacman.c");
const TAB_WIDTH: usize = 3;
const TYPES: [&str; 17] = [
    "bool", "char", "const", "enum", "fd_set", "flp_", "FILE", "int", "Partida", "sigset_t",
    "size_t", "static", "struct", "Trecho", "uint", "unsigned", "double",
];

fn depth(line: &str) -> usize {
    line.len() - line.trim_start_matches('\t').len()
}

fn code(line: &str) -> &str {
    if line.starts_with("**") { "" } else { line.split("/*").next().unwrap().trim() }
}

/// Each breach, as the rule's name.
fn breaches(source: &str) -> Vec<(usize, &'static str)> {
    let lines: Vec<_> = source.lines().collect();
    let (mut found, mut open_braces) = (Vec::new(), Vec::new());
    for (index, &line) in lines.iter().enumerate() {
        let mut require = |holds: bool, rule| found.extend((!holds).then_some((index + 1, rule)));
        let (code, above) = (code(line), &lines[..index]);
        let has_comment = line.contains("/*");
        let follows_comment = above.last().is_some_and(|line| line.trim().starts_with("/*"));
        let word = code.split([' ', '(']).next().unwrap();

        require(!line[depth(line)..].starts_with(' '), "tabs");
        require(line.chars().count() + depth(line) * (TAB_WIDTH - 1) <= 100, "width");

        if code == "{" {
            open_braces.push(depth(line));
        } else if code.starts_with('}') {
            require(open_braces.pop() == Some(depth(line)), "braces");
        } else if !code.is_empty() {
            require(code.matches('{').count() == code.matches('}').count(), "braces");
            require(depth(line) >= open_braces.last().map_or(0, |outer| outer + 1), "indent");
        }

        if ["if", "else", "switch", "for", "while", "do"].contains(&word) {
            require(follows_comment, "decision");
            let body = lines[index + 1..].iter().find(|next| depth(next) <= depth(line));
            require(body.is_some_and(|next| next.trim() == "{"), "braces");
        }
        require(!code.contains(" ? ") || has_comment || follows_comment, "decision");

        let is_typed =
            TYPES.iter().any(|name| word.starts_with(name)) && code[word.len()..].starts_with(' ');
        if is_typed && depth(line) == 0 && code.contains('(') {
            let header = above.iter().rev().take_while(|line| line.starts_with('*'));
            let header: String = header.copied().collect();
            let has_fields =
                ["Finalidade:", "Parâmetros:", "Resultado:"].iter().all(|f| header.contains(f));
            let parameters = code.split_once('(').unwrap().1.trim_end_matches(')').split(", ");
            let mut names =
                parameters.filter(|p| *p != "void").filter_map(|p| p.rsplit([' ', '*']).next());
            require(has_fields && names.all(|name| header.contains(name)), "header");
        } else if is_typed {
            require(has_comment || follows_comment, "variable");
        }
    }
    found
}

#[test]
fn the_client_keeps_the_rules() {
    assert_eq!(breaches(SOURCE), []);
}

#[test]
fn it_opens_with_fields_for_the_team() {
    let opening = SOURCE.strip_prefix("/*").unwrap().split_once("*/").unwrap().0;
    assert!(opening.contains("Nome: ____") && opening.contains("Matrícula: ____"));
}

#[test]
fn each_rule_can_be_broken() {
    for (right, wrong, rule) in [
        ("\tcbreak();", "   cbreak();", "tabs"),
        ("\tcbreak();", "cbreak();", "indent"),
        ("if (stdscr != NULL)\n\t{", "if (stdscr != NULL) {", "braces"),
        ("\t/* Há uma só vida. */\n", "", "decision"),
        (" /* a fase atual */", "", "variable"),
        ("** Resultado:  não retorna.\n", "", "header"),
        ("portugues, ingles - ", "portugues - ", "header"),
    ] {
        let broken = breaches(&SOURCE.replacen(right, wrong, 1));
        assert!(broken.iter().any(|breach| breach.1 == rule), "{rule}: {broken:?}");
    }
}
